<!-- @component One question of the report, with the chart that answers it. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Chart from '../../../ui/Chart.svelte';

  type Charts = typeof import('./charts');
  type Props = { title: string; text: string } & Pick<ComponentProps<typeof Chart<Charts>>, 'label' | 'draw'>;

  const { title, text, ...chart }: Props = $props();
</script>

<section class="card padded stack" aria-label={title}>
  <div class="grow">
    <h2>{title}</h2>
    <p class="soft small">{text}</p>
  </div>
  <Chart height={220} from={import('./charts')} {...chart} />
</section>
