/** A browser that lacks one of these loses only a nicety. */
const OPTIONAL = [
  "at-rules.media.prefers-reduced-motion",
  "properties.-webkit-touch-callout",
  "properties.color-scheme",
  "properties.overscroll-behavior",
  "properties.text-wrap",
  "selectors.focus-visible",
];

/** Holds the phones' styles to the browsers that package.json lists. */
export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: OPTIONAL, partialImplementation: true } }],
    // The plug-in misses these: a gap in a flex box, a list in :not(), and a content's alternative text.
    "property-disallowed-list": ["gap", "row-gap", "column-gap"],
    "selector-not-notation": "simple",
    "declaration-property-value-disallowed-list": { content: [/["')]\s*\//] },
  },
};
