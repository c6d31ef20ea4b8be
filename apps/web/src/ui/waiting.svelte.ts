/** Whether the screen is waiting for its table. All that can wait then stays off the line. */
export const waiting = $state({ forTable: false })
