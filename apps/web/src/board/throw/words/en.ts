export default {
  label: 'Shake to roll',
  hint: 'A swipe across the felt rolls too.',
  denied: 'The browser does not allow the motion sensor.',
}
