import { createECDH } from 'node:crypto'
import { expect, test } from 'vitest'
import { isPushAddress, siteOf } from '../src/features/alerts/addresses.ts'
import { requestFor } from '../src/features/alerts/push-client.ts'
import { decrypt, Inbox } from './support/push-service.ts'

// These only judge text. Nothing is sent to any of the addresses.
test.each([
  'https://fcm.googleapis.com/fcm/send/a',
  'https://FCM.googleapis.com:443/wp/a',
  'https://jmt17.google.com/fcm/send/a',
  'https://web.push.apple.com/a',
  'https://wns2-par02p.notify.windows.com/w/?token=a',
  'https://updates.push.services.mozilla.com/wpush/v2/a',
  'https://push.example/a',
  'https://other.example:8443/a',
  'https://plain.example/a',
])('alerts may go to %s', (endpoint) => {
  const listed = ['push.example', 'other.example:8443', 'plain.example:443']
  expect(isPushAddress(endpoint, listed)).toBe(true)
})

test.each([
  'http://fcm.googleapis.com/a',
  'https://fcm.googleapis.com:8443/a',
  'https://a.fcm.googleapis.com/a',
  'https://fcm.googleapis.com.example/a',
  'https://fcm.googleapis.com@else.example/a',
  'https://name:word@fcm.googleapis.com/a',
  'https://else.example\\@fcm.googleapis.com/a',
  'https://else.example/#.push.apple.com',
  'https://sites.google.com/a',
  'https://jmt17.google.com.example/a',
  'https://push.apple.com/a',
  'https://webpush.apple.com/a',
  'https://push.example:8443/a',
  'https://a.push.example/a',
  'https://other.example/a',
  'https://127.0.0.1/a',
  'fcm.googleapis.com',
  '',
])('alerts may not go to "%s"', (endpoint) => {
  expect(isPushAddress(endpoint, ['push.example', 'other.example:8443'])).toBe(false)
})

test.each([
  ['fcm.googleapis.com', false],
  ['jmt17.google.com', false],
  ['web.push.apple.com', true],
  ['updates.push.services.mozilla.com', true],
])('whether a request that is made for %s has a topic: %s', (host, hasTopic) => {
  const { endpoint, keys } = new Inbox(`https://${host}/a`, '').subscription
  const words = { title: 'Your turn', body: '', language: 'en' }
  const payload = { kind: 'turn', ...words, path: 'r/ACE347', waiting: 1 } as const
  expect('Topic' in requestFor({ endpoint, ...keys }, payload, 0, '').headers).toBe(hasTopic)
})

test('the server names itself by its HTTPS address, and never by one that Apple refuses', () => {
  expect(siteOf('https://example.org/dice/')).toBe('https://example.org/dice/')
  expect(siteOf('http://example.org/')).toBe('https://example.org/')
  for (const host of ['localhost:3000', 'a.invalid', 'pi.local', '127.0.0.1', '[::1]', 'a b']) {
    expect(siteOf(`http://${host}/`)).toBe('https://example.com/')
  }
})

test('the tests’ push service decrypts the example of RFC 8291', () => {
  const bytes = (text: string) => Buffer.from(text, 'base64url')
  const own = createECDH('prime256v1')
  own.setPrivateKey(bytes('q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94'))
  const body = bytes(
    'DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS' +
      '6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN',
  )
  expect(decrypt(body, own, bytes('BTBZMqHH6r4Tts7J_aSIgg'))).toBe(
    'When I grow up, I want to be a watermelon',
  )
})
