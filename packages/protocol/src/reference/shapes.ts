import { z } from "zod";

type Shape = z.core.JSONSchema.JSONSchema;

function jsonSchemaOf(schema: z.ZodType, io: "input" | "output"): Shape {
  const { $schema: _dialect, ...shape } = z.toJSONSchema(schema, { io, unrepresentable: "any" });
  return shape;
}

/** A schema's outline without its notes and bounds, by which a named shape is known again inside another. */
function outlineOf(shape: Shape): string {
  return JSON.stringify(shape, (key, value) =>
    key === "additionalProperties" && value === false ? undefined : value,
  );
}

/** Writes zod schemas the way TypeScript would, using the given names for the shapes that have them. */
export class ShapeWriter {
  private readonly names: Map<string, string>;

  constructor(named: Record<string, z.ZodType>) {
    this.names = new Map(
      Object.entries(named).map(([name, schema]) => [outlineOf(jsonSchemaOf(schema, "output")), name]),
    );
  }

  use(schema: z.ZodType, io: "input" | "output"): string {
    return this.write(jsonSchemaOf(schema, io));
  }

  define(schema: z.ZodType): string {
    return this.spell(jsonSchemaOf(schema, "output"));
  }

  private write(shape: Shape | boolean | undefined): string {
    if (typeof shape !== "object") return "unknown";
    return this.names.get(outlineOf(shape)) ?? this.spell(shape);
  }

  private spell(shape: Shape): string {
    const choices = shape.anyOf ?? shape.oneOf;
    if (choices) return choices.map((choice) => this.write(choice)).join(" | ");
    if (shape.const !== undefined) return JSON.stringify(shape.const);
    if (shape.enum) return shape.enum.map((value) => JSON.stringify(value)).join(" | ");
    if (shape.prefixItems) return `[${shape.prefixItems.map((item) => this.write(item)).join(", ")}]`;
    if (shape.type === "array") return `Array<${this.write(shape.items as Shape | undefined)}>`;
    if (shape.type === "object") return this.spellObject(shape);
    return (
      shape.type?.toString().replaceAll(",", " | ") ??
      (shape.description ? `unknown /* ${shape.description} */` : "unknown")
    );
  }

  private spellObject({ properties = {}, required = [], additionalProperties }: Shape): string {
    const fields = Object.entries(properties).map(
      ([name, field]) => `${name}${required.includes(name) ? "" : "?"}: ${this.write(field)}`,
    );
    if (additionalProperties) fields.push(`[key: string]: ${this.write(additionalProperties)}`);
    return fields.length === 0 ? "{}" : `{ ${fields.join(", ")} }`;
  }
}
