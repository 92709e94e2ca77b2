// The author's token arrives after "#", which a browser never sends, and is kept for this tab only.
const given = new URLSearchParams(location.hash.slice(1)).get("author");
if (given) {
  sessionStorage.setItem("author", given);
  history.replaceState(null, "", location.pathname);
}
addEventListener("hashchange", () => location.reload());

export const authorToken = sessionStorage.getItem("author");

export async function request(method, path, body, query = {}) {
  const url = new URL(path, location.href);
  url.search = new URLSearchParams(query);
  const headers = { "Content-Type": "application/json" };
  if (path.startsWith("author/")) headers.Authorization = `Bearer ${authorToken}`;
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  if (response.status === 204) return null;
  const data = await response.json().catch(() => null);
  if (!response.ok) throw new Error(data?.error?.message ?? `The server answered ${response.status}.`);
  return data;
}
