export default {
  yourPage: 'You and your devices',
  onThisDevice: 'People on this device',
  newPerson: 'A new name plays as a new person, with results of their own.',
  samePerson: (name: string) => `I am ${name}: keep my results`,
  resultsKept: 'Your results stay yours.',
}
