// @ts-check
// A request that the server turned down.

export class Problem extends Error {
  /** @param {{code?: string, detail: string, errors?: {field: string, message: string}[]}} reply */
  constructor({ code, detail, errors }, hadToken = false) {
    super(errors?.map(({ message }) => message).join(" ") || detail);
    this.code = code;
    this.isUnknownPlayer = code === "unauthorized" && hadToken;
    this.isRefusal = !this.isUnknownPlayer;
  }
}
