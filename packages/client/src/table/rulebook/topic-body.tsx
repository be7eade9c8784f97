import "./rulebook.css";
import type { ReactElement, ReactNode } from "react";
import type { Topic } from "./rulebook.ts";

type Follow = (topic: string) => void;

const BLOCK = /(?:^(?:- |\d\. ).*\n?)+|^.+$/gm;
const BULLET = /^(?:- |\d\. )/;
const MARKUP = /(\*\*.+?\*\*|\[.+?\]\([\w-]+\))/;
const LINK = /^\[(.+)\]\(([\w-]+)\)$/;

function TopicLink({
  to,
  onFollow,
  children,
}: {
  to: string;
  onFollow: Follow;
  children: ReactNode;
}): ReactElement {
  return (
    <a
      href={`#${to}`}
      onClick={(click) => {
        click.preventDefault();
        onFollow(to);
      }}
    >
      {children}
    </a>
  );
}

function phrases(line: string, onFollow: Follow): ReactNode[] {
  let offset = 0;
  return line.split(MARKUP).map((phrase) => {
    offset += phrase.length;
    const [, words, to] = LINK.exec(phrase) ?? [];
    if (to) {
      return (
        <TopicLink key={offset} to={to} onFollow={onFollow}>
          {words}
        </TopicLink>
      );
    }
    return phrase.startsWith("**") ? (
      <strong key={offset}>{phrases(phrase.slice(2, -2), onFollow)}</strong>
    ) : (
      phrase
    );
  });
}

function Block({ text, onFollow }: { text: string; onFollow: Follow }): ReactElement {
  if (!BULLET.test(text)) return <p>{phrases(text, onFollow)}</p>;
  const List = text.startsWith("-") ? "ul" : "ol";
  const items = text.trim().split("\n");
  return (
    <List>
      {items.map((item) => (
        <li key={item}>{phrases(item.replace(BULLET, ""), onFollow)}</li>
      ))}
    </List>
  );
}

export function TopicBody({ topic, onFollow }: { topic: Topic; onFollow: Follow }): ReactElement {
  return (
    <div className="rule-body">
      {topic.figure}
      {topic.body.match(BLOCK)?.map((block) => (
        <Block key={block} text={block} onFollow={onFollow} />
      ))}
    </div>
  );
}
