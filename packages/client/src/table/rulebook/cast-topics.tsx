import { characterText, eventText } from "../../ui/art/cast.ts";
import { EventFace } from "../../ui/art/event-face.tsx";
import { Portrait } from "../../ui/art/portrait.tsx";
import type { Topic } from "./rulebook.ts";

interface Extras {
  aliases?: readonly string[];
  finePrint?: string;
}

export function characterTopic(id: string, { aliases, finePrint = "" }: Extras = {}): Topic {
  const { role, name, ability } = characterText(id);
  const figure = (
    <div className="rule-picture">
      <Portrait character={id} shape="square" />
    </div>
  );
  return { id, aliases, title: `${role} · ${name}`, body: `**${ability}**\n${finePrint}`, figure };
}

export function eventTopic(id: string, { aliases, finePrint = "" }: Extras = {}): Topic {
  const { name, effect } = eventText(id);
  const figure = (
    <div className="rule-picture">
      <EventFace event={id} />
    </div>
  );
  return { id, aliases, title: name, body: `**${effect}**\n${finePrint}`, figure };
}
