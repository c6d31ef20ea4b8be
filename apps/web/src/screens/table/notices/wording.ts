import type { Intent } from '@tenk/protocol'
import { router } from '../../../device/router.svelte.ts'
import { t } from '../../../i18n/index.ts'
import { sheetWords } from '../../../i18n/sheets.ts'
import type { Notice } from '../../../session/notices.ts'
import type { Player } from '../../../session/players.ts'
import type { Report, StandInPlay } from '../../../session/reports.svelte.ts'
import { unseat } from '../../../session/seat-actions.ts'
import type { Session } from '../../../session/session.svelte.ts'

interface Answer {
  label: string
  act: () => unknown
  /** The answer that is expected, which is shown in brass. */
  primary?: boolean
}

interface Worded {
  text: string
  detail?: string
  answers: Answer[]
}

const sentences = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' ')

function botPlayText(name: string, { turns, banked, lost, won }: StandInPlay): string {
  if (won) return sheetWords.notices.botWon(name)
  if (turns > 1) return sheetWords.notices.botTurns(name, turns, banked)
  if (banked > 0) return sheetWords.notices.botBanked(name, banked)
  return lost > 0
    ? sheetWords.notices.botLost(name, lost)
    : sheetWords.notices.botScoredNothing(name)
}

const penaltiesText = (play?: StandInPlay) =>
  play?.penalties ? sheetWords.notices.botPenalties(play.penalties) : undefined

function reportText(report: Report): string {
  if (report.kind === 'missedTurn') {
    const { late, played, name } = report
    return sentences(
      late && sheetWords.notices.tooLate[late],
      played && botPlayText(name, played),
      penaltiesText(played),
    )
  }
  return report.kind === 'removed'
    ? sheetWords.notices.removed
    : sheetWords.notices[report.kind](report.name)
}

/** The host's role goes with the last seat of the host's device. */
function whatAllowingGives({ room, seated }: Session, { device, own, name }: Player): string {
  const isLastSeat = seated.filter((seat) => seat.device === device).length === 1
  return sentences(
    own ? sheetWords.notices.givesOwnSeat : sheetWords.notices.givesSeat(name),
    isLastSeat && [room.host, room.owner].includes(device) && sheetWords.notices.givesHost,
  )
}

const untilGameEnds = ({ slow, room, playing }: Session) => playing && (slow || Boolean(room.club))

/** What a notice says, and the answers that can be given to it. */
export function wordNotice(session: Session, notice: Notice): Worded {
  const words = sheetWords.notices
  if (notice.kind === 'report') {
    const act = () => session.reports.drop((report) => report === notice.report)
    return { text: reportText(notice.report), answers: [{ label: words.ok, act }] }
  }

  const { player } = notice
  const { id: seat, name } = player
  const sending = (label: string, intent: Intent) => ({ label, act: () => session.send(intent) })
  const offering = (label: string, type: 'takeBack' | 'standIn' | 'dealIn') => ({
    ...sending(label, { type, seat }),
    primary: true,
  })
  const answering = (label: string, device: string, approve: boolean) =>
    sending(label, { type: 'answerSeat', seat, device, approve })
  const puttingAside = (label: string) => ({
    label,
    act: () => (session.putAside = [...session.putAside, notice.key]),
  })

  switch (notice.kind) {
    case 'request':
      return {
        text: words.request(name),
        detail: whatAllowingGives(session, player),
        answers: [
          answering(words.allow, notice.device, true),
          answering(words.refuse, notice.device, false),
        ],
      }
    case 'asking': {
      const { label, act } = answering(words.withdraw, session.device, false)
      const withdraw = {
        label,
        act: () => session.reports.intending({ kind: 'refused', seat }, act),
      }
      if (notice.answerer !== 'absentHolder') {
        const texts = {
          holder: words.askingHolder,
          others: words.asking,
          nobody: words.unanswerable,
        }
        return { text: texts[notice.answerer](name), answers: [withdraw] }
      }
      // A request that stayed would greet the player once they are back in their seat.
      const leavingFor = (label: string, path: string) => ({
        label,
        act() {
          void withdraw.act()
          router.go(path)
        },
      })
      return {
        text: words.onlyHolder(name),
        detail: words.waysBack,
        answers: [
          { ...leavingFor(words.enterKey, 'me/link'), primary: true },
          leavingFor(words.newGame, ''),
          withdraw,
        ],
      }
    }
    case 'lostSeat':
      return {
        text: (untilGameEnds(session) ? words.lostSeatForGame : words.lostSeat)(name),
        answers: [offering(words.takeBack, 'takeBack'), puttingAside(words.leaveIt)],
      }
    case 'standIn': {
      const { late, played } = notice.missed ?? {}
      return {
        text: t.room.standingIn(name),
        detail: sentences(
          late && words.tooLate[late],
          played && words.soFar(played.banked),
          penaltiesText(played),
        ),
        answers: [offering(words.takeBack, 'takeBack')],
      }
    }
    case 'stalled': {
      const remove = { label: sheetWords.seat.remove(name).yes, act: () => unseat(session, player) }
      const answers = [
        offering(words.callStandIn, 'standIn'),
        ...(session.outranks(player.device) ? [remove] : []),
      ]
      return { text: words.stalled(name), answers }
    }
    case 'missed':
      return {
        text: words.missed(name),
        answers: [offering(words.callStandIn, 'standIn'), puttingAside(words.wait)],
      }
    case 'sittingOut':
      return {
        text: sheetWords.seat.sitsOut(name),
        answers: [
          sending(sheetWords.seat.sitIn, { type: 'sitOut', seat, out: false }),
          ...(session.allSitOut ? [] : [puttingAside(words.ok)]),
        ],
      }
    case 'latecomer':
      return {
        text: words.latecomer(name),
        answers: [offering(sheetWords.seat.dealIn, 'dealIn'), puttingAside(words.later)],
      }
  }
}
