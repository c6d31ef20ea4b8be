/** The service worker leaves an address with this query to the browser. */
export const SIGN_IN_QUERY = '?sign-in'
