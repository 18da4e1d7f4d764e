// Form fields for a game's options, made from their JSON Schema.

import { field, select } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { sentenceCase } from "../../shared/words.js";

function choiceField(name, choices, schema) {
  const label = (value) =>
    ({ true: "Yes", false: "No", null: "None" })[value] ?? sentenceCase(`${value}`);
  const menu = select(
    name,
    Object.fromEntries(choices.map((value) => [value, label(value)])),
    schema.default,
  );
  return { control: menu, read: () => choices.find((value) => `${value}` === menu.value) };
}

function typedField(name, { type, minimum, maximum }, schema) {
  const numeric = type === "integer" || type === "number";
  const plain = numeric || type === "string";
  const input = h("input", {
    type: numeric ? "number" : "text",
    name,
    min: minimum,
    max: maximum,
    step: type === "number" && "any",
    value: plain ? schema.default : JSON.stringify(schema.default),
    // With no fixed default, the server works one out from the other options.
    placeholder: schema.default === null ? "None" : (schema.default ?? "Automatic"),
  });
  function read() {
    if (input.value === "") return undefined;
    if (plain) return numeric ? Number(input.value) : input.value;
    try {
      return JSON.parse(input.value);
    } catch {
      return input.value; // for the server to say what it should be
    }
  }
  return { control: input, read };
}

function optionField(label, name, schema, definitions) {
  const forms = schema.anyOf ?? [schema];
  const main = forms.find(({ type }) => type !== "null");
  const shape = definitions?.[main.$ref?.split("/").at(-1)] ?? main;
  const nullable = forms.some(({ type }) => type === "null");
  const choices = shape.type === "boolean" ? [true, false] : shape.enum;
  const { control, read } = choices
    ? choiceField(name, nullable ? [...choices, null] : choices, schema)
    : typedField(name, shape, schema);
  const element = field(label, control, schema.description?.replaceAll("`", ""));
  if (choices || !nullable || schema.default === null) return { element, read };

  const onchange = () => (control.disabled = off.checked);
  const off = h("input", { type: "checkbox", name: `no.${name}`, onchange });
  const switchOff = h("label.check", off, `No ${label.toLowerCase()}`);
  return { element: h("div", element, switchOff), read: () => (off.checked ? null : read()) };
}

/** `prefix` is where the rules go in the request, so that a refusal finds its field. */
export function optionFields({ properties = {}, $defs }, prefix = "rules") {
  const fields = Object.entries(properties).map(([name, schema]) => [
    name,
    optionField(sentenceCase(name), `${prefix}.${name}`, schema, $defs),
  ]);
  return {
    elements: fields.map(([, { element }]) => element),
    read: () => Object.fromEntries(fields.map(([name, { read }]) => [name, read()])),
  };
}
