export default {
  title: 'Alerts',
  offer: 'Get an alert when it is your turn?',
  alertMe: 'Alert me',
  how: 'Show me how',
  notNow: 'Not now',
  turnedOn: 'Alerts are on. You can close this page.',
  isOff: 'This device can tell you when it is your turn, even with the game closed.',
  isOn: 'This device gets an alert for:',
  turnOn: 'Turn alerts on',
  turnOff: 'Turn alerts off',
  test: 'Send a test',
  kinds: {
    turn: 'My turn',
    reminder: 'My time running out',
    over: 'The end of my game',
    club: 'A table or night in my club',
    seat: 'Someone asking for my seat',
  },
  tested: {
    delivered:
      'Sent. If nothing shows, check that this device allows notifications and is not set to Do Not Disturb.',
    gone: 'Alerts had stopped on this device. Turn them on again.',
    refused: 'The alert was refused. Turn alerts off and on again.',
    failed: 'The game’s server could not pass the alert on. Try again later.',
  },
  failures: {
    unanswered: 'The browser needs your permission. Try again, and choose Allow.',
    service:
      'The browser could not set alerts up. Private windows cannot, and some browsers have push messages turned off in their settings.',
    bad_request:
      'This server does not know your browser’s push service. Try another browser, or ask whoever runs the server.',
    limit_reached: 'This server cannot send alerts to any more devices.',
  },
  help: {
    install: 'An iPhone or iPad gets alerts only once the game is on its home screen.',
    steps: [
      'In Safari, tap Share, then Add to Home Screen.',
      'Open 10,000 from the home screen.',
      'Turn alerts on there.',
    ],
    newcomer: 'If your games are missing there:',
    link: 'link it as another device',
    linkFromHere: 'link it from this page',
    inApp:
      'This page is open inside another app, which cannot show alerts. Open it in your browser, from that app’s menu, and turn alerts on there.',
    insecure:
      'Browsers allow alerts only where the address begins with https. Ask whoever runs this server to set that up. Until then, the others can nudge you with a message.',
    unsupported:
      'This browser cannot show alerts. If the game opened inside another app, open it in Chrome, Firefox, Edge or Safari.',
    refused:
      'Alerts are blocked for this site. Tap the symbol beside the address, allow notifications, and come back here.',
    ios: {
      inApp:
        'This page is open inside another app, which cannot show alerts. Open it in Safari, from that app’s menu. The next step is shown there.',
      unsupported: 'Alerts need iOS 16.4 or later.',
      refused: 'Alerts are blocked. Allow them in Settings, under Notifications and then 10,000.',
    },
  },
}
