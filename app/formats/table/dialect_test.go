package table

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestOtherProgramsExportsAreReadAsTheyAreSaved(t *testing.T) {
	for name, c := range map[string]struct {
		file string
		want []string
	}{
		"DataShop by transaction": {
			`Row|Sample Name|Anon Student Id|Session Id|Time|Duration (sec)|Problem Name|Attempt At Step|Outcome|Input|Input|KC (Single-KC)|KC (Area)|KC (Area)
1|All Data|Stu_1|s1|2026-11-23 14:05:09|.|P1|1|HINT|||Single-KC|circle|square
2|All Data|Stu_1|s1|2026-11-23 14:05:19|10|P1|2|HINT|||Single-KC|circle|square
3|All Data|Stu_1|s1|2026-11-23 14:05:29|10|P1|3|CORRECT|"4||Single-KC|circle|square
4|All Data|Stu_1|s1|2026-11-23 14:05:39|10|P1|||done||||
5|All Data|Stu_1|s1|1795442749000|10|P2|1|INCORRECT|5||Single-KC||`,
			[]string{
				"Stu_1 circle P1 incorrect teaching 2026-11-23T14:05:09Z",
				"Stu_1 circle P1 correct correction 2026-11-23T14:05:29Z",
				"Stu_1  P2 incorrect teaching 2026-11-23T14:05:49Z",
			},
		},
		"DataShop by step": {
			`Row|Anon Student Id|Problem Name|Step Start Time|First Transaction Time|First Attempt|Hints|KC(Other)|KC(Default)
1|Stu_1|P1|.|2026-11-23 14:05:09.0|correct|0|x|add~~carry
2|Stu_1|P1|.|2026-11-23 14:06:09.0|hint|2|x|carry`,
			[]string{"Stu_1 add P1 correct teaching 2026-11-23T14:05:09Z", "Stu_1 carry P1 incorrect teaching 2026-11-23T14:06:09Z"},
		},
		"a quiz from Google Forms": {
			`Timestamp|Username|Total score|Your name (in full)|Your name (in full) [Score]|Time?|Time? [Score]|Time? [Feedback]
2026/11/23 2:05:09 PM GMT+1|al@example.org|1.00 / 1|Al|-- / 0|noon|1.00 / 1|`,
			[]string{"Al trials  1 of 1 teaching 2026-11-23T14:05:09+01:00"},
		},
		"its linked sheet": {
			"Timestamp|Email Address|Score|Skill\n11/23/2026 14:05:09|al@example.org|8 / 10|add",
			[]string{"al@example.org add  8 of 10 teaching 2026-11-23T14:05:09Z"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			var got []string
			for _, row := range rowsIn(readTrials(t, strings.ReplaceAll(c.file, "|", "\t"))) {
				got = append(got, fmt.Sprint(row.Person.Name, " ", row.Topic.Concept, " ",
					row.Topic.Problem, " ", row.Result, " ", row.Result.Kind, " ", row.Time.In(time.UTC)))
			}
			wantEqual(t, got, c.want)
		})
	}
}
