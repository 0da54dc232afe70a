export { type ChainCheck, checkChain, splitBundle } from "./chain.js";
export { type Claim, type Link, openRecord, type SignedRecord, type Subject, signRecord } from "./record.js";
export { keyIdOf, localSigner, parsePublicKeys, type Signer } from "./signer.js";
