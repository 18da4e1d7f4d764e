// Form fields for a game's options, made from their JSON Schema.

import { h } from "../lib/dom.js";
import { sentenceCase } from "../lib/words.js";
import { field, select } from "./controls.js";

function optionField(name, schema) {
  const label = sentenceCase(name);
  if (schema.enum) {
    const choices = Object.fromEntries(schema.enum.map((value) => [value, sentenceCase(value)]));
    const menu = select(`rules.${name}`, choices, schema.default);
    return { element: field(label, menu, schema.description), read: () => menu.value };
  }
  const { minimum, maximum } = schema.anyOf?.find(({ type }) => type === "integer") ?? schema;
  const input = h("input", {
    type: "number",
    name: `rules.${name}`,
    min: minimum,
    max: maximum,
    value: schema.default,
    // With no fixed default, the server works one out from the other options.
    placeholder: schema.default === null ? "None" : (schema.default ?? "Automatic"),
  });
  const read = () => (input.value === "" ? undefined : Number(input.value));
  const element = field(label, input, schema.description);
  if (!schema.anyOf || schema.default === null) return { element, read };

  const off = h("input", { type: "checkbox", onchange: () => (input.disabled = off.checked) });
  const switchOff = h("label.check", off, `No ${label.toLowerCase()}`);
  return { element: h("div", element, switchOff), read: () => (off.checked ? null : read()) };
}

export function optionFields({ properties }) {
  const fields = Object.entries(properties).map(([name, schema]) => [
    name,
    optionField(name, schema),
  ]);
  return {
    elements: fields.map(([, { element }]) => element),
    read: () => Object.fromEntries(fields.map(([name, { read }]) => [name, read()])),
  };
}
