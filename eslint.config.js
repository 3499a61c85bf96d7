import { createRequire } from "node:module";

import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const { api } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const OLDEST = { chrome: 68, safari_ios: 15 };
const ALSO_OURS = ["close", "role"];

/** eslint-plugin-compat knows globals, but not the members of an element or an event. */
const tooNew = ["Node", "Element", "HTMLElement", "HTMLDialogElement", "Document", "Event", "Navigator"].flatMap((type) =>
  Object.entries(api[type])
    .filter(([property]) => !ALSO_OURS.includes(property))
    .filter(([, member]) => member.__compat && !Object.entries(OLDEST).every(([browser, version]) =>
      [member.__compat.support[browser]].flat().some((since) => !since.prefix && parseFloat(since.version_added) <= version)))
    .map(([property]) => ({ property, message: `Chromium 68 or iOS 15 has no ${type}.${property}.` })),
);

export default [
  js.configs.recommended,
  compat.configs["flat/recommended"],
  {
    // Chromium 68 reads the syntax of ES2019. tsconfig.json holds the built-ins to ES2018.
    languageOptions: { ecmaVersion: 2019, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "Names are users' text." })),
        ...tooNew,
      ],
    },
  },
  { files: ["**/old.js"], languageOptions: { ecmaVersion: 3, sourceType: "script" } },
];
