import js from "@eslint/js";

const tooNew = "iOS 15.4 lacks it.";
const insecure = "A page on plain HTTP lacks it.";
const markup = "Names must stay text.";

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      "no-undef": "off", // tsc knows the browser's names
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-shadow": "error",
      "no-eval": "error",
      "max-lines": ["error", 320],
      "no-restricted-globals": ["error", { name: "OffscreenCanvas", message: tooNew }],
      "no-restricted-properties": [
        "error",
        ...["roundRect", "requestSubmit", "checkVisibility"].map((property) => ({
          property,
          message: tooNew,
        })),
        ...["timeout", "any"].map((property) => ({ object: "AbortSignal", property, message: tooNew })),
        ...["randomUUID", "wakeLock", "clipboard"].map((property) => ({ property, message: insecure })),
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: markup,
        })),
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "StaticBlock", message: tooNew },
        { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: tooNew },
        {
          selector: "AwaitExpression:not(:function AwaitExpression)",
          message: "Safari misorders such modules.",
        },
      ],
    },
  },
];
