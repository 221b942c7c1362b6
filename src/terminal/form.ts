import type { Modal } from "../cards/message/form";
import type { Field } from "../rules/question";

export function fieldsOf(modal: Modal): Field[] {
  return modal.components.map(({ label, description: hint, component: box }) => {
    const options = "options" in box ? box.options : undefined;
    const chosen = options?.filter((option) => option.default).map(({ value }) => value);
    return {
      key: box.custom_id,
      label,
      hint,
      choices: options?.map(({ value }) => value),
      value: "value" in box ? box.value : chosen?.join(", ") || undefined,
      optional: !("required" in box && box.required),
    };
  });
}
