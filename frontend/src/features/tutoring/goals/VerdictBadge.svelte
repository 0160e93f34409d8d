<script lang="ts">
  import {
    CalendarX,
    CircleCheck,
    CircleQuestionMark,
    Scale,
    TrendingUp,
    TriangleAlert,
  } from '@lucide/svelte';
  import { Verdict, type Outlook } from '../../../api/go/goals';
  import Badge from '../../../ui/Badge.svelte';

  const { goal }: { goal: Outlook } = $props();

  const looks = {
    [Verdict.Reached]: { tone: 'good', icon: CircleCheck },
    [Verdict.Likely]: { tone: 'good', icon: TrendingUp },
    [Verdict.Close]: { tone: 'warn', icon: Scale },
    [Verdict.Unlikely]: { tone: 'bad', icon: TriangleAlert },
    [Verdict.HeldUp]: { tone: 'bad', icon: TriangleAlert },
    [Verdict.Overdue]: { tone: 'bad', icon: CalendarX },
    [Verdict.Unknown]: { tone: 'neutral', icon: CircleQuestionMark },
  } as const;
</script>

<Badge {...looks[goal.verdict]}>{goal.headline}</Badge>
