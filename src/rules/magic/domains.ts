export const ELEMENTS = ["air", "earth", "fire", "water"] as const;
export type Element = (typeof ELEMENTS)[number];

/** The domains of nature spirits, by class. */
export const DOMAINS_BY_CLASS = {
  man: ["city", "field", "hearth"],
  land: ["desert", "forest", "mountain", "prairie"],
  sky: ["mist", "storm", "wind"],
  waters: ["lake", "river", "sea", "swamp"],
} as const;
export type DomainClass = keyof typeof DOMAINS_BY_CLASS;

export const DOMAINS = Object.values(DOMAINS_BY_CLASS).flat();
export type Domain = (typeof DOMAINS)[number];

/** The class that a nature spirit's type is in, or names. */
export function classOf(type: string | null): DomainClass | undefined {
  return (Object.keys(DOMAINS_BY_CLASS) as DomainClass[]).find((name) =>
    [name, ...DOMAINS_BY_CLASS[name]].some((word) => word === type),
  );
}

export const SR5_TYPES = [
  ...["air", "beasts", "earth", "fire", "man", "water"],
  ...["guardian", "guidance", "plant", "task"],
] as const;
export type Sr5Type = (typeof SR5_TYPES)[number];
