// One request to the host.

/** The host said no. `why` is its word for the reason. */
export class Refusal extends Error {
  /** @param {number} status @param {Record<string, string>} answer */
  constructor(status, answer) {
    super(answer.error);
    this.status = status;
    this.answer = answer;
    this.why = answer.why ?? "";
  }
}

/**
 * Throws a `Refusal`; or anything else, if the host did not answer in time or asks for patience.
 * @param {string} path
 * @param {{token?: string, body?: object, patience: number, stop?: AbortController}} options
 * @returns {Promise<any>}
 */
export async function request(path, { token, body, patience, stop = new AbortController() }) {
  const timer = setTimeout(() => stop.abort(), patience);
  try {
    const answer = await fetch(`/api/1/${path}`, {
      method: body ? "POST" : "GET",
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { "Content-Type": "application/json" }),
      },
      body: body && JSON.stringify(body),
      cache: "no-store",
      // A page that is being closed can still say so.
      keepalive: Boolean(body) && document.hidden,
      signal: stop.signal,
    });
    const data = await answer.json();
    if (answer.ok) return data;
    throw answer.status >= 500 || (token && answer.status === 429)
      ? new Error(data.error)
      : new Refusal(answer.status, data);
  } finally {
    clearTimeout(timer);
  }
}
