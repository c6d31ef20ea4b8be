const LOOPBACK = /^(.+\.)?localhost$|^127\.[\d.]+$|^0\.0\.0\.0$|^\[::1?\]$/

/** Whether a link leads each device that opens it to itself. */
export const isLocalOnly = (link: string) => LOOPBACK.test(new URL(link).hostname)
