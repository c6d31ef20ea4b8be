export default {
  page: {
    change: 'Name and picture',
    alerts: 'Alerts',
  },
  person: {
    name: 'Name',
    emoji: 'Picture',
    letter: 'First letter',
    colour: 'Colour',
    colours: [
      'Gold',
      'Blue',
      'Pink',
      'Violet',
      'Green',
      'Orange',
      'Yellow',
      'Turquoise',
      'Lilac',
      'Sand',
    ],
    save: 'Save',
    noName: 'Type a name.',
    later: 'The new name is used at the next table. Games and clubs stay with this person.',
  },
  people: {
    title: 'Who else plays here',
    why: 'People who share your devices each keep their own results.',
    add: 'Add someone',
    change: (name: string) => `Change ${name}`,
    remove: 'Take off the list',
    removeWhy: 'Someone who is only taken off the list keeps their seats and results.',
    same: (name: string) => `The same person as ${name}`,
    join: 'Join with another person',
    joinWhy: 'Their games and clubs become one person’s. This cannot be undone.',
    eraseAsk: (name: string) => ({
      title: `Erase ${name} for good?`,
      detail:
        'Their name, seats and club memberships go, and their games stay without the name. Everyone else here keeps all that is theirs. This cannot be undone.',
      yes: `Erase ${name}`,
    }),
  },
  devices: {
    title: 'Your devices',
    why: 'Every device here has your seats, games and clubs.',
    unknown: 'Unknown device',
    app: 'Home screen',
    current: 'This device',
    linked: (date: string) => `Linked ${date}`,
    seen: (date: string) => `Last used ${date}`,
    unlink: 'Unlink',
    unlinkOne: (device: string) => `Unlink ${device}`,
    unlinkAsk: (device: string) => ({
      title: `Unlink ${device}?`,
      detail:
        'It loses your seats, games, clubs and alerts at once. Open keys and your recovery link stop working too, and your private tables and clubs get new links.',
      yes: 'Unlink',
    }),
    unlinked: 'The device is unlinked.',
    forget: 'Forget this device',
    forgetAsk: 'Forget this device?',
    forgetSafe:
      'All that this browser has kept is cleared, and it starts afresh. Your seats, games, clubs, saved pad games and named rule sets stay with your other devices and your recovery link. Your private tables and clubs get new links.',
    forgetLast:
      'This is your only device, and you have no recovery link. You will lose your seats, games and clubs for good, and can no longer erase your name from them. This browser’s score pad and house rules are deleted.',
  },
  ways: {
    atHand: 'The other device is at hand',
    just: (name: string) => `Just ${name}`,
    justWhy: 'Leaves this device, with their seats, games and clubs.',
    everyone: 'Everyone here',
    both: 'Play on both',
    bothWhy: 'Both devices have all the seats, games and clubs.',
    seat: (name: string) => `Only ${name}’s seat`,
    seatWhy: 'For a borrowed device. All else stays here.',
    enterWhy: 'You have played on the other device.',
    notAtHand: 'It is not at hand',
    ask: (name: string) => `I am ${name}`,
    askWhy: 'Asks the table for this seat.',
  },
  link: {
    enter: 'Enter a key',
    warning: 'For your own devices only',
    gives:
      'Whoever uses this key becomes you: they get your seats, games and clubs, and can erase them. To invite someone, send a table’s link.',
    how: (address: string) =>
      `Scan this with your other device, or open ${address} there and type the key.`,
    key: 'Key',
    lasts: (minutes: number) => `It works once, for ${minutes} minutes.`,
    expired: 'This key has expired.',
    renew: 'Make a new key',
    linked: (device: string) => `Linked: ${device}`,
    badKey: 'A key has ten letters and digits.',
    wrongKey:
      'This key is wrong, has been used, or has expired. Make a new one on your other device.',
    full: 'You have as many devices as there can be. Unlink one first.',
    go: 'Go to your tables',
    givesSeat: 'Whoever opens this link gets the seat.',
    moves: (name: string) =>
      `${name} moves from one device to the other, with their seats, games and clubs. Nothing else is shared.`,
    moved: (name: string) => `${name} has moved to the other device.`,
    title: 'Continue on this device',
    where:
      'On the device where you have played, choose “You”, then “Continue on another device”. A recovery link works here too.',
    next: 'Next',
    takes:
      'Linking gives everything away: the other device gets your seats, games and clubs, and can erase them. If someone sent you this key or link, stop here.',
    use: 'Continue here',
    done: 'All set',
    doneWhy: 'This device has your seats, games and clubs now.',
  },
  recovery: {
    title: 'Recovery link',
    made: (date: string) => `You made one on ${date}.`,
    make: 'Make a recovery link',
    replace: 'Replace it',
    cancelAsk: {
      title: 'Cancel your recovery link?',
      detail: 'The one that you have saved stops working.',
      yes: 'Cancel it',
    },
    gives: 'Whoever opens this link becomes you. Keep it like a password, and give it to nobody.',
    keep: 'Save it now, in your notes or in a message to yourself. It is shown only this once.',
    wrong: 'This recovery link is incomplete, or has been replaced or cancelled.',
    why: 'Open it later on any device, even if this one is lost.',
  },
  privacy: {
    title: 'What is stored',
    lead: 'There is no account, no advertising and no tracking. This is all that the server keeps.',
    you: 'You',
    youText:
      'Your name, picture and colour, and those of the people you add, until you erase them.',
    devices: 'Devices',
    devicesText:
      'The kind of device and browser, and when it was last used, until you unlink it. One cookie brings you back if the browser clears its storage; it lasts 400 days from your last visit. Network addresses are not stored.',
    games: 'Games',
    results: 'Who played and the scores, for good.',
    records: (days: number | null): string =>
      days === null
        ? 'So is every move, which anyone with the game’s link can see.'
        : `Every move is kept for ${days === 1 ? 'one day' : `${days} days`}, and anyone with the game’s link can see it.`,
    chat: 'Chat',
    chatText: (lines: number) =>
      `The last ${lines} lines at each table, for as long as the table exists.`,
    pad: 'Score pad',
    padText:
      'Its games, with the names that you typed, and your named rule sets, until you delete them or erase everything. Whoever has a game’s live link sees its names and turns.',
    clubs: 'Clubs and alerts',
    clubsText:
      'Your name and standing in each club. With alerts on, your browser’s address at its maker’s push service, until you switch them off.',
    backups: 'Backups',
    backupsText: (days: number | null): string =>
      days === null
        ? 'A copy made for an update is kept for a week. What you erase stays in it until then, and in any backup made by whoever runs this server.'
        : `The server keeps its last ${days} daily backups. What you erase stays in them until they are deleted, and in any copy made by whoever runs it.`,
    export: 'Download my data',
    eraseAsk: {
      title: 'Erase you for good?',
      detail:
        'Your name, chat, devices, alerts and club memberships go, for everyone who plays on your devices, and your seats are given up. Other people’s games stay, without your name. Your score pad’s games and your house rules are deleted. This cannot be undone.',
      yes: 'Erase me',
    },
    erased: 'You are erased',
    erasedWhy: 'This device starts afresh. Backups keep your name until they are deleted.',
    eraseAll: { title: 'Erase everyone here for good?', yes: 'Erase everyone here' },
    eraseOne: 'Erase only one person',
  },
  refusals: {
    limit_reached: 'There is no room for more people. Take someone off the list first.',
    not_found: 'That has been removed meanwhile.',
  },
}
