export function playerPath(name: string): string {
  return `/players/${encodeURIComponent(name)}`;
}

export function signInPath(returnTo: string, page: "/sign-in" | "/register" = "/sign-in"): string {
  return returnTo === "/" ? page : `${page}?callbackUrl=${encodeURIComponent(returnTo)}`;
}

/** Where to go after signing in. Only the path of what was asked for is kept, so it is always on this site. */
export function returnPath(asked = "/"): string {
  const base = "http://site.invalid";
  if (!URL.canParse(asked, base)) return "/";
  const { pathname, search } = new URL(asked, base);
  return /^\/(?![/\\]|sign-in|register)/.test(pathname) ? pathname + search : "/";
}
