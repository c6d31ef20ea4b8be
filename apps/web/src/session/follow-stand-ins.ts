export const followStandIns = () => undefined
