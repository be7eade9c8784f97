import type { z } from "zod";

/** The shapes of one HTTP route. `endpoints.ts` has its method and path. */
export interface Route {
  summary: string;
  /** The path's parameters, with the query of a GET or the JSON body of any other request. */
  input: z.ZodType<object, object>;
  output: z.ZodType;
  /** The most that its body may hold, where that is not `LIMITS.messageBytes`. */
  maxBytes?: number;
}
