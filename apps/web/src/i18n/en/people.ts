export default { yourPage: 'You and your devices', onThisDevice: 'People on this device' }
