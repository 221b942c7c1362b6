import type { Line } from "./card";

/** How to tell each kind of one subject's news. The compiler notices a kind that is left out. */
export type Tellers<Of extends { kind: string }> = {
  [Kind in Of["kind"]]: (news: Extract<Of, { kind: Kind }>) => Line[];
};
