// Asking the big screen, over a network that may lose any request or answer.

import { load } from "./storage.js";

export const RETRY_MS = 1000;
const TIMEOUT_MS = 4000;

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Returns null if no answer came.
export async function request(path, { body, timeout = TIMEOUT_MS, cancel, token = load("token") } = {}) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, timeout);
  cancel?.addEventListener("abort", abort);
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: body && JSON.stringify(body),
      signal: controller.signal,
    });
    const { status } = response;
    return { status, body: status === 413 ? {} : await response.json() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    cancel?.removeEventListener("abort", abort);
  }
}

export async function fetchWords() {
  for (;;) {
    const answer = await request("/words.json");
    if (answer?.status === 200) return answer.body;
    await pause(RETRY_MS);
  }
}
