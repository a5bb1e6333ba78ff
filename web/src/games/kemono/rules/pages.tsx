import type { Replay } from "../../../api/types";
import { localize, t } from "../../../i18n/language";
import { Icon } from "../../../ui/Icon";
import type { RulePage } from "../../gameUi";
import { Card, Picture, SkillPicture } from "../cards/Card";
import type { KemonoGuide } from "../types";
import "./pages.css";

function Skills({ guide }: { guide: KemonoGuide }) {
  return (
    <ul class="some-skills">
      {guide.skills.slice(2, 8).map(({ id, name }) => (
        <li key={id}>
          <SkillPicture guide={guide} id={id} />
          {localize(name)}
        </li>
      ))}
    </ul>
  );
}

export function rulePages(lesson: Replay): RulePage[] {
  const guide = lesson.guide as KemonoGuide;
  const card = (id: string | null, kind = "") => (
    <Card key={id} guide={guide} id={id} kind={kind} />
  );
  return [
    {
      title: t("アライグマをさがせ！", "Find the raccoon!"),
      drawing: [card("citizen-scissors"), card("raccoon-rock")],
      text: t(
        "市民は、アライグマを捕まえれば勝ち。アライグマは、捕まらなければ勝ち。だれがどっちかは、ひみつです。",
        "Citizens win by capturing a raccoon. Raccoons win if none of them is captured. Who is which is a secret.",
      ),
    },
    {
      title: t("2枚でじゃんけん", "Your two cards play each other"),
      drawing: [card("citizen-paper", "decides"), card("raccoon-rock")],
      text: t(
        "カードは2枚。じゃんけんで勝ったほうが、あなたの役職です。この手札なら、パーの市民！",
        "The one that wins at rock, paper, scissors is your role. Here paper beats rock, so you are a citizen.",
      ),
    },
    {
      title: t("スキルで調べて、話そう", "Use a skill, and talk"),
      drawing: <Skills guide={guide} />,
      text: t(
        "スキルは早い者勝ち。カードをのぞいたり、取ったりできます。手札が変われば、役職も変わります。うそをついてもOK！",
        "Skills are first come, first served. Some look at cards and some move them, which can change a role. You may lie!",
      ),
    },
    {
      title: t("せーので指さそう", "All point at once"),
      drawing: (
        <p class="row pointed-at">
          <Icon name="point" /> <Picture name="role-raccoon" /> <Icon name="point" />
        </p>
      ),
      text: t(
        "いちばん多く指さされた人が捕まります。アライグマがいないときは、市民がだれも指ささなければ勝ちです。",
        "Whoever gets the most fingers is captured. If there is no raccoon, the citizens win by all abstaining.",
      ),
    },
    {
      title: t("牛とフェネック", "The cow and the fennec"),
      drawing: [card("cow-rock"), card("fennec")],
      text: t(
        "牛は、牛でない人に指さされたら勝ち。フェネックはアライグマの味方で、自分は捕まっても平気です。",
        "A cow wins if anyone but a cow points at it. A fennec is on the raccoons' side, and does not mind being captured.",
      ),
    },
  ];
}
