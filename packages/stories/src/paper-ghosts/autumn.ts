import {
  amend,
  BENEDITA,
  BRIK,
  type Chapter,
  card,
  chose,
  debriefs,
  GRUSHIN,
  lapse,
  monthCloses,
  monthOpens,
  objective,
  openFile,
  PYM,
  secondEscalation,
  TOLLIVER,
  watch,
} from "./writing.ts";

export const october: Chapter = {
  deck: [
    monthOpens("october", 10),
    card(
      "the-twelfth",
      "The twelfth",
      BENEDITA,
      "They will not listen to a living person. We have tried that. So you must make them someone they can trust.\n\nGive her a bad knee and a sister she does not speak to. Let her be wrong about something small. There was one thing left in my sewing box that I never used: call her PIN.",
      amend("own-ghost"),
    ),
    secondEscalation("october"),
    card(
      "eighty-yards",
      "Eighty yards",
      GRUSHIN,
      "I am in Berlin, at a café. There are ten of your tanks at one end of the street and ten of ours at the other. Each has been told by NEEDLE that the other will move at dawn.\n\nThe boy in the nearest one has asked me the time twice. I told him it was earlier than it is.",
    ),
    monthCloses("october"),
    {
      ...card(
        "last-report",
        "How it ends",
        PYM,
        "There are two ways to close a file. We can put the whole truth in front of both governments, with our names on it, and hope that they can bear to have been fools. Or PIN can see the eleven off, one by one, and nobody need ever know.\n\nOne is correct and the other is kind. I have gone back and forth as to which.",
        openFile("orchestra"),
      ),
      options: [
        {
          id: "truth",
          label: "Publish the audit",
          detail: "The year ends with proof, carried to both capitals.",
          effects: [openFile("sworn-statements")],
        },
        {
          id: "fiction",
          label: "Write them an ending",
          detail: "The year ends with one last forgery.",
          effects: [openFile("pins-passport")],
        },
      ],
    },
  ],
  month: {
    briefing: card(
      "october-briefing",
      "References",
      PYM,
      "A new source needs a past, and she needs it in places where no team of ours could stay for long. Fortunately she travels light.",
    ),
    objectives: [
      objective({
        id: "pins-childhood",
        title: "PIN's childhood",
        goal: { targets: ["alma-ata", "calcutta", "karachi"] },
        text: "She was born in Alma-Ata, schooled in Calcutta and jilted in Karachi. All three registers must be altered on the same night.",
        complete: "By morning a retired teacher remembers her clearly. A quiet girl, good at sums.",
        failed:
          "The registers disagree, and PIN is now four years older than her mother. Moscow takes this for tradecraft.",
      }),
      objective({
        id: "tollivers-machine",
        title: "Mr Tolliver's typewriter",
        goal: { candidates: ["reykjavik", "london", "lisbon", "helsinki"] },
        when: chose("tell-upstairs", "upstairs"),
        text: "He panicked at your memorandum and posted it to Europe. He cannot remember where. His staff are still using it.",
        complete: "Mr Tolliver drops it off a pier himself, and asks if he might keep the bell.",
        failed: "It has been issued to a keen young man with ideas of his own.",
      }),
      objective({
        id: "other-author",
        title: "The other author",
        goal: { candidates: ["east-berlin", "sofia", "moscow", "murmansk"] },
        when: chose("tell-upstairs", "basement"),
        text: "Since you never went on record, Major Brik's old superior will risk a meeting, somewhere in Europe.",
        complete:
          "He is a tired man with a cold. He asks whether the American is as frightened as he is, and seems comforted.",
        failed: "He waits an hour, decides it is a trap, and goes home to write that it was.",
      }),
      objective({
        id: "loose-ends",
        title: "Loose ends",
        goal: { targets: ["most-watched", "most-watched"] },
        text: "Too many people in {city:most-watched} remember you. Send two teams back to be somebody else's cousins.",
        complete: "It is now generally agreed that you were a touring bridge club.",
        failed: "A waiter greets {alias} by two different names, and asks after the others.",
        reward: [watch("most-watched", -1)],
      }),
    ],
    bonus: card(
      "october-bonus",
      "Old school friends",
      PYM,
      "Several people now believe that they grew up with PIN, and would do anything for her. The first threat step of this game is skipped.",
      { effect: "skip-threat" },
    ),
    debriefs: debriefs(
      "october",
      "PIN has been put on both payrolls. She has claimed for a taxi. I wept a little.",
      "She is believed in one capital and suspected in the other, like most of us.",
      "The tanks have backed off a few yards. I cannot claim that it was anything we did.",
    ),
  },
};

export const november: Chapter = {
  deck: [
    monthOpens("november", 11),
    card(
      "out-of-my-hands",
      "Out of my hands",
      TOLLIVER,
      "I have stopped. I swear I have. But the silence is being read as the worst sign yet, and the bombers are up in shifts. There are colonels in three cities with sealed orders and nobody to talk to.\n\nI wondered if one of you might go and sit with them.\n\nFalse reports are no longer in force.",
      lapse("false-reports"),
      amend("red-alert"),
    ),
    monthCloses("november"),
    card(
      "the-date",
      "The date",
      BRIK,
      "Before they stopped, both our authors named a day for the attack, to make it convincing. Being men of no imagination, they chose the same one. It is the thirty-first of December.\n\nI have booked no leave.",
      openFile("whip-round"),
    ),
  ],
  month: {
    briefing: card(
      "november-briefing",
      "Small hours",
      PYM,
      "I have had a camp bed put in Dead Files. The world is being held together by junior officers deciding to wait five more minutes. Give them reasons, and get ready for December.",
    ),
    calls: ["widows-network"],
    objectives: [
      objective({
        id: "the-colonels",
        title: "The colonels",
        goal: { task: "talk-down", needed: 3 },
        text: "Talk down three incidents.",
        complete:
          "One wanted to talk about his daughter. One wanted a sandwich. The third had already decided not to, and only needed someone to tell.",
        failed:
          "In {city:worst-incident} a man sits all night with a key in his hand. Nobody comes. He puts it down by himself, and is never quite well again.",
      }),
      objective({
        id: "two-signatures",
        title: "Two signatures",
        goal: { targets: ["recife", "murmansk", "london"] },
        when: chose("last-report", "truth"),
        text: "The audit needs a witness from each end: a notary in Recife and a cipher clerk in Murmansk. It also needs a binder, in London.",
        complete:
          "Dona Benedita signs with the pen held in both hands. The clerk signs, and asks for a copy for his mother.",
        failed: "The audit will have to go in unsigned. Miss Pym puts her own name on it twice.",
      }),
      objective({
        id: "first-funerals",
        title: "The first funerals",
        goal: { targets: ["tokyo", "ulan-bator", "lima"] },
        when: chose("last-report", "fiction"),
        text: "GUSSET is to retire to Tokyo, HEM to marry in Lima, and DART to die peacefully in Ulan Bator. All three need witnesses.",
        complete:
          "Both services send a wreath. Their men stand at the back in the rain, and share an umbrella.",
        failed: "DART's death is taken for a ruse. He is said to have been seen since, looking well.",
      }),
      objective({
        id: "sealed-orders",
        title: "The sealed orders",
        goal: { candidates: ["baku", "norilsk", "ulan-bator", "riyadh", "karachi"] },
        text: "A bunker in Asia, it is not clear whose, has orders to act by itself if the telephone fails. The telephone is not good.",
        complete: "You cannot get at the orders, so you mend the telephone.",
        failed:
          "The line goes dead for nine minutes on the twenty-fourth. The officer on duty has mislaid his glasses, and by then it is back.",
      }),
    ],
    bonus: card(
      "november-bonus",
      "The colonels' drivers",
      PYM,
      "They heard it all from the corridor. A Soviet team starts this game in Sverdlovsk.",
      { effect: "lend-team", affiliation: "soviet", city: "sverdlovsk" },
    ),
    debriefs: debriefs(
      "november",
      "Everyone is still here. I have checked.",
      "Everyone is still here, though I would not care to go through the figures again.",
      "I have moved the more important files to the lower shelves. I know that it would make no difference.",
    ),
  },
};

export const december: Chapter = {
  deck: [
    monthOpens("december", 12),
    card(
      "back-numbers",
      "Back numbers",
      PYM,
      "With no new reports to read, both sides have started on the old ones again, and are finding things in them. False reports are in force again, and it is all to do over.\n\nI have never said this, because it did not seem necessary. You are the best clerks I ever had.",
      amend("false-reports"),
    ),
    secondEscalation("december"),
    card(
      "christmas-card",
      "A Christmas card",
      BENEDITA,
      "The girl next door is writing this for me. I have been thinking about my eleven. I knew the real ones, you know. They were not at all like that. THIMBLE was a terrible coward, and he went anyway.\n\nWhatever you do with them, let them go home.",
    ),
    monthCloses("december"),
  ],
  month: {
    briefing: card(
      "december-briefing",
      "Close of business",
      PYM,
      "The books close on the thirty-first, one way or the other. What matters is that both capitals read the same page at the same hour, so that neither has to be the first to look foolish.",
    ),
    calls: ["widows-network"],
    objectives: [
      objective({
        id: "deliver-audit",
        title: "Deliver the audit",
        goal: { targets: ["washington", "helsinki", "moscow"] },
        when: chose("last-report", "truth"),
        text: "Four hundred pages, with receipts. Have active teams in Washington and Moscow at once, and one in Helsinki to say when.",
        complete:
          "In two rooms, five thousand miles apart, two men reach the part about the taxis. In one of them, after a while, somebody begins to laugh.",
        failed: "One copy arrives. The other side hears that it has, and wonders what is in it.",
      }),
      objective({
        id: "deliver-farewell",
        title: "PIN's last report",
        goal: { targets: ["washington", "helsinki", "moscow"] },
        when: chose("last-report", "fiction"),
        text: "One page, in violet, with a dropped e. Have active teams in Washington and Moscow at once, and one in Helsinki to say when.",
        complete:
          '"The thirty-first was a mistake for the twenty-first, and nothing happened. The others are tired and have gone home. It is snowing here." Both capitals grade it A1.',
        failed: "One copy arrives. It is thought to be a very clever trick.",
      }),
      objective({
        id: "clear-the-desk",
        title: "Clear the desk",
        goal: { task: "discredit", needed: 5 },
        text: "Discredit five reports.",
        complete:
          "You stamp the last one NOTHING KNOWN. The stamp has worn so thin that it barely marks the page.",
        failed:
          "Some will always be believed. There is a man in {city:worst-incident} who is looking for that airfield still.",
      }),
      objective({
        id: "last-envelope",
        title: "The last envelope",
        goal: { candidates: ["tunis", "cairo", "lagos", "addis-ababa"] },
        text: "One of Mr Tolliver's reports is still in the post, in BOBBIN's letterbox. It has been moved since January.",
        complete:
          "{alias} takes out the envelope, unscrews the letterbox from the wall, and after some thought gives it a polish.",
        failed: "It is delivered in 1974, to a department that no longer exists.",
      }),
    ],
    debriefs: debriefs(
      "december",
      "Nothing outstanding. I have always wanted to write that.",
      "One item carried forward. There always is.",
      "It is ten to midnight by the boiler-room clock. It has always been a little fast.",
    ),
  },
};
