/** Lists each line of an error. Unlike a notice, it stays while the owner mends the cause. */
export function ErrorList({ lead, error }: { lead: string; error: Error | null }) {
  if (!error) return null;
  return (
    <div class="panel problems" role="alert">
      <strong>{lead}</strong>
      <ul>
        {error.message.split("\n").map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
      </ul>
    </div>
  );
}
