import { t } from '../../i18n/index.ts'

export const houseWords = new Proxy(t.house, { get: (_, key) => Reflect.get(t.house, key) })
