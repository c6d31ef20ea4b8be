import type english from './en.ts'

export default {
  title: 'Alertes',
  offer: 'Recevoir une alerte quand c’est à vous\u00a0?',
  alertMe: 'M’alerter',
  how: 'Comment faire',
  notNow: 'Plus tard',
  turnedOn: 'Les alertes sont activées. Vous pouvez fermer cette page.',
  isOff: 'Cet appareil peut vous prévenir quand c’est à vous, même si le jeu est fermé.',
  isOn: 'Cet appareil reçoit une alerte pour\u00a0:',
  turnOn: 'Activer les alertes',
  turnOff: 'Désactiver',
  test: 'Envoyer un test',
  kinds: {
    turn: 'Mon tour',
    reminder: 'Mon temps qui s’épuise',
    over: 'La fin de ma partie',
    club: 'Une table ou une soirée du club',
    seat: 'Quelqu’un qui demande ma place',
  },
  tested: {
    delivered:
      'Envoyé. Si rien n’apparaît, vérifiez que l’appareil autorise les notifications et n’est pas en mode Ne pas déranger.',
    gone: 'Les alertes s’étaient arrêtées sur cet appareil. Réactivez-les.',
    refused: 'L’alerte a été refusée. Désactivez les alertes, puis réactivez-les.',
    failed: 'Le serveur du jeu n’a pas pu transmettre l’alerte. Réessayez plus tard.',
  },
  failures: {
    unanswered: 'Le navigateur a besoin de votre accord. Réessayez et choisissez Autoriser.',
    service:
      'Le navigateur n’a pas pu activer les alertes. C’est impossible en navigation privée, et certains navigateurs désactivent le push dans leurs réglages.',
    bad_request:
      'Ce serveur ne connaît pas le service push de votre navigateur. Essayez-en un autre, ou parlez-en à la personne qui gère le serveur.',
    limit_reached: 'Ce serveur ne peut pas alerter davantage d’appareils.',
  },
  help: {
    install: 'Un iPhone ou un iPad ne reçoit d’alertes que si le jeu est sur son écran d’accueil.',
    steps: [
      'Dans Safari, touchez Partager, puis Sur l’écran d’accueil.',
      'Ouvrez 10,000 depuis l’écran d’accueil.',
      'Activez-y les alertes.',
    ],
    newcomer: 'Si vos parties n’y sont pas\u00a0:',
    link: 'l’associer comme un autre appareil',
    linkFromHere: 'l’associer depuis cette page',
    inApp:
      'Cette page est ouverte dans une autre appli, qui ne peut pas afficher d’alertes. Ouvrez-la dans votre navigateur, par le menu de cette appli, et activez-y les alertes.',
    insecure:
      'Les navigateurs n’autorisent les alertes que si l’adresse commence par https. Demandez-le à la personne qui gère ce serveur. D’ici là, les autres peuvent vous relancer par message.',
    unsupported:
      'Ce navigateur ne peut pas afficher d’alertes. Si le jeu s’est ouvert dans une autre appli, ouvrez-le dans Chrome, Firefox, Edge ou Safari.',
    refused:
      'Les alertes sont bloquées pour ce site. Touchez le symbole à côté de l’adresse, autorisez les notifications et revenez ici.',
    ios: {
      inApp:
        'Cette page est ouverte dans une autre appli, qui ne peut pas afficher d’alertes. Ouvrez-la dans Safari, par le menu de cette appli. La suite y est indiquée.',
      unsupported: 'Les alertes demandent iOS 16.4 ou plus récent.',
      refused:
        'Les alertes sont bloquées. Autorisez-les dans Réglages, sous Notifications puis 10,000.',
    },
  },
} satisfies typeof english
