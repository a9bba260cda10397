// Calls the server. Every failure is an Error whose message is fit to show.

const UNREACHABLE = "The table cannot be reached. Is the server still running?";
const RETRY_DELAYS_MS = [300, 1000, 2500];

export class ApiError extends Error {
  /** `status` is 0 where no answer came. */
  constructor(status, body) {
    super(body?.message ?? UNREACHABLE);
    this.status = status;
    this.body = body;
  }

  get passing() {
    return this.status === 0 || this.status > 500;
  }
}

/** Objects come without a prototype. Many are keyed by name, and a player may be called "constructor". */
export function parse(json) {
  return JSON.parse(json, (_, value) =>
    value && typeof value === "object" && !Array.isArray(value) ? Object.setPrototypeOf(value, null) : value,
  );
}

/** `json` is sent as JSON, and `body` as it is. */
export async function api(path, { token, json, body, method = json || body ? "POST" : "GET", headers = {} } = {}) {
  // A header cannot carry what is not ASCII, and no key or token holds any.
  if (token) headers = { ...headers, Authorization: `Bearer ${token.replace(/[^!-~]/g, "?")}` };
  if (json) headers = { ...headers, "Content-Type": "application/json" };
  const response = await fetch(path, { method, headers, body: json ? JSON.stringify(json) : body }).catch(() => null);
  if (response?.status === 204) return null;
  const answer = await response
    ?.text()
    .then(parse)
    .catch(() => null);
  if (!response?.ok || !answer) throw new ApiError(response && !response.ok ? response.status : 0, answer);
  return answer;
}

/** Tries again over a bad connection. Every try has the same key, so the request applies once. */
export async function sendOnce(path, options) {
  // `randomUUID` exists only under HTTPS, which a home network lacks.
  const headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await api(path, { ...options, headers });
    } catch (error) {
      if (!error.passing) throw error;
      await new Promise((resume) => setTimeout(resume, delay));
    }
  }
  return api(path, { ...options, headers });
}
