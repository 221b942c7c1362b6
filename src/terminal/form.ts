import { ComponentType } from "discord-api-types/v10";
import type { Modal } from "../cards/controls";
import type { Field } from "../rules/question";

export function fieldsOf(modal: Modal): Field[] {
  return modal.components
    .flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []))
    .map((box) => ({
      key: box.custom_id,
      label: box.label ?? "",
      hint: box.placeholder,
      value: box.value,
      optional: !box.required,
    }));
}
