/** Something that a prompt asks for in words, and the calls by which an agent can do it. */
export interface Task {
  /** Completes "The prompt asks to". */
  name: string;
  asked: RegExp;
  /** Any one of these commands does it. */
  commands: string[];
  /** The MCP tools that do it. */
  tools: RegExp;
  /** The entries to offer. */
  fix: string;
}

/** Where an imperative verb can stand. */
const START = String.raw`(?:^|[,;:]\s*|\b(?:and|then|please|must|also|always|(?:task|job|goal) is to|(?:need|you) to)\s+)`;
const DETERMINER = String.raw`(?:the|any|all|it|them|this|these|those|each|a|an|your)\b`;
const FILE_NAME = String.raw`[\w./-]+\.(?:md|mdx|json|txt|ya?ml|toml|html|csv|[jt]sx?|py|go|rs)\b`;
const WITHIN = '[^.;]{0,50}?';

function imperative(...forms: string[]): RegExp {
  return new RegExp(`${START}(?:${forms.join('|')})`, 'im');
}

function inOtherLanguages(english: RegExp, forms: string): RegExp {
  return new RegExp(`${english.source}|${forms}`, 'im');
}

export const EDIT: Task = {
  name: 'change files',
  asked: inOtherLanguages(
    imperative(
      String.raw`(?:fix|implement|refactor)\s+${DETERMINER}`,
      String.raw`(?:make|apply)\s+(?:the |any |all )?(?:necessary |required |minimal |needed )?(?:code )?(?:changes|fix|fixes|edits)\b`,
      String.raw`(?:update|edit|modify|rewrite|create)\s+(?:[\w-]+ ){0,3}?[\x60'"]?(?:files?\b|readme|changelog|docs\b|documentation|${FILE_NAME})`,
      String.raw`(?:write|save|append|output)\s${WITHIN}\b(?:to|into)\s+(?:(?:a|the) file\b|[\x60'"]?${FILE_NAME})`,
    ),
    '(?:修正|実装)してください|请(?:修复|实现)|(?:수정|구현)(?:하세요|해\\s?주세요)',
  ),
  commands: ['sed', 'tee', 'cat', 'echo', 'python', 'python3', 'node'],
  tools: /write|edit|file/,
  fix: 'edit',
};

export const COMMENT: Task = {
  name: 'post a comment',
  asked: imperative(
    String.raw`(?:post|leave|add|submit)\s+(?:[\w-]+ ){0,4}?(?:comments?|review)\b`,
    String.raw`post\s${WITHIN}\b(?:to|on) (?:the|this) (?:pr|pull request|issue)\b`,
    String.raw`(?:comment|reply) on (?:the|this) (?:pr|pull request|issue)\b`,
  ),
  commands: ['gh pr comment', 'gh pr review', 'gh issue comment', 'gh issue close', 'gh pr close', 'gh api', 'curl'],
  tools: /comment|review/,
  fix: 'shell-exec(gh pr comment *), shell-exec(gh issue comment *)',
};

/** A review that is only the agent's last message is lost when nothing shows that message. */
export const REVIEW: Task = {
  ...COMMENT,
  name: 'review the pull request, which nobody sees unless it is posted',
  asked: inOtherLanguages(
    imperative(
      String.raw`(?:re-)?review\s+(?:this |the )?(?:following |current )?(?:github )?(?:pr|pull request|changes in this)\b`,
      String.raw`(?:perform|conduct|do|provide)\s+an? (?:[\w-]+ ){0,3}?review (?:of|on|for) (?:this |the )?(?:pr|pull request)\b`,
    ),
    '(?:PR|プルリクエスト).{0,30}レビューして|审查.{0,6}(?:PR|拉取请求)|PR.{0,30}리뷰(?:해|하세요)',
  ),
  fix: 'shell-exec(gh pr diff *), shell-exec(gh pr comment *)',
};

/** The same holds for the triage of an issue. */
export const TRIAGE: Task = {
  ...COMMENT,
  name: 'triage the issue, which nobody sees unless it is posted',
  asked: imperative(
    String.raw`(?:triage|classify|categori[sz]e)\s+(?:this |the )(?:following |new )?(?:github )?issue\b`,
  ),
  commands: [...COMMENT.commands, 'gh issue edit'],
  tools: /comment|label|update_issue|issue_write/,
  fix: 'shell-exec(gh issue view *), shell-exec(gh issue comment *)',
};

export const TASKS: Task[] = [
  EDIT,
  {
    name: 'commit',
    asked: inOtherLanguages(
      imperative(String.raw`commit(?:\s+(?:${DETERMINER}|(?:and|with|after|changes|to)\b)|[.,]|$)`),
      'コミットして',
    ),
    commands: ['git commit', 'gh api'],
    tools: /commit_files|push_files|create_or_update_file/,
    fix: 'shell-exec(git add *), shell-exec(git commit *)',
  },
  {
    name: 'push',
    asked: imperative(String.raw`push(?:\s+(?:${DETERMINER}|(?:to|changes)\b)|[.,]|$)`),
    commands: ['git push', 'git-push.sh', 'gh api', 'gh pr create'],
    tools: /commit_files|push_files|create_or_update_file/,
    fix: 'shell-exec(git push *)',
  },
  {
    name: 'open a pull request',
    asked: inOtherLanguages(
      imperative(
        String.raw`(?:create|open|submit|raise)\s+(?:a|an|the|one)\s+(?:new |draft )?(?:pr|pull request)\b(?! (?:comment|review|desc|title|summary|body|link))`,
      ),
      '(?:PR|プルリクエスト) ?を作成して|PR ?을 (?:생성|만들)(?:하고|하세요|해|어)',
    ),
    commands: ['gh pr create', 'gh api', 'curl'],
    tools: /create_pull_request/,
    fix: 'shell-exec(gh pr create *)',
  },
  {
    name: 'open an issue',
    asked: imperative(String.raw`(?:create|open|file)\s+(?:a|an|one)\s+(?:new )?(?:github )?issue\b(?! comment)`),
    commands: ['gh issue create', 'gh api', 'curl'],
    tools: /create_issue|issue_write/,
    fix: 'shell-exec(gh issue create *)',
  },
  {
    name: 'apply labels',
    asked: imperative(String.raw`(?:apply|add|assign)\s+(?:[\w\x60"'-]+ ){0,3}?labels?\b`),
    commands: ['gh issue edit', 'gh pr edit', 'gh issue create', 'gh pr create', 'gh api', 'curl'],
    tools: /label|update_issue|issue_write|update_pull_request/,
    fix: 'shell-exec(gh issue edit *)',
  },
  COMMENT,
];
