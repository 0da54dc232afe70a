export { savingsOf } from "./account/savings.js";
export { storiesWithMaps } from "./account/sessions.js";
export { uptakeOf } from "./account/uptake.js";
