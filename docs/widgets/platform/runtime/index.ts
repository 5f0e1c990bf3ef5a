export { call, type Exactly } from "./client";
export { CallError } from "./protocol";
export { navigate, onPage, showFragment, site, siteUrl } from "./site";
export { RuntimeStatus, Working } from "./status";
export { useAddress, useLink } from "./use-address";
export { type Answer, useAnswer } from "./use-answer";
