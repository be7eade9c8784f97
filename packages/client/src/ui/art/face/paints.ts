/** A part names these in place of a colour, and the portrait sets them. */
export const SKIN = "var(--skin)";
export const SKIN_SHADE = "var(--skin-shade)";
export const LIP = "var(--lip)";
export const HAIR = "var(--hair)";
export const CLOTH = "var(--cloth)";

export const SKINS = {
  fair: { base: "#f6d7bd", shade: "#dfab8b", lip: "#d08574" },
  golden: { base: "#edc397", shade: "#d09b6b", lip: "#c57762" },
  olive: { base: "#d9a878", shade: "#b7824f", lip: "#ae6652" },
  tan: { base: "#c38a5c", shade: "#9f6539", lip: "#964d3e" },
  brown: { base: "#a06a44", shade: "#7b4a2a", lip: "#74372d" },
  deep: { base: "#7d4f34", shade: "#5b3520", lip: "#532722" },
};

export const HAIR_COLOURS = {
  black: "#26211f",
  brown: "#553522",
  auburn: "#9c4522",
  blond: "#cfa04e",
  grey: "#8d9092",
  white: "#e3e0d8",
};

export const CLOTH_COLOURS = {
  navy: "#2f4668",
  teal: "#2f8a8a",
  moss: "#5d7343",
  mustard: "#d9a327",
  rust: "#b5522f",
  plum: "#6d3f6e",
  tan: "#b79662",
  charcoal: "#434a4f",
};
