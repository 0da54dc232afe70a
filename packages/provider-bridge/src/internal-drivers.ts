// For Surefoot's own packages. None of it is a promise.
export { giveBack } from "./drivers/borrow.js";
export { channelOf } from "./drivers/channel.js";
export { totalOf } from "./drivers/tokens.js";
export { troubleIn } from "./drivers/trouble.js";
export { vendorOf } from "./drivers/vendors.js";
