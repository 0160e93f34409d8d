<script lang="ts">
  const looks = {
    mastered: 'Mastered',
    fading: 'Fading',
    provisional: 'To confirm',
    stuck: 'Stuck',
    frontier: 'Ready to learn',
    filled: 'Latest answers right',
  };
</script>

<ul role="list" class="row" aria-label="Key">
  {#each Object.entries(looks) as [look, label] (look)}<li class="row"><i class={look}></i>{label}</li>{/each}
</ul>

<style>
  ul {
    gap: var(--space-4);
    overflow: hidden;
  }

  li {
    white-space: nowrap;
  }

  i {
    width: 1.25rem;
    height: 0.8rem;
    border-radius: 0.25rem;
  }

  .mastered {
    background: var(--accent);
  }

  .fading {
    border: 2px solid var(--warn);
    background: linear-gradient(90deg, var(--accent-fill), var(--warn-wash));
  }

  .provisional {
    border: 1.5px dashed var(--accent);
    background: var(--accent-fill);
  }

  .stuck {
    border: 2px solid var(--bad);
    background: var(--bad-wash);
  }

  .frontier {
    border: 2px solid var(--accent);
  }

  .filled {
    border: 1px solid var(--line-strong);
    background: linear-gradient(90deg, var(--accent-fill) 60%, transparent 60%);
  }
</style>
