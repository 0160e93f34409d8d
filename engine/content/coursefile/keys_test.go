package coursefile

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/schema"
)

// example fills a shape with every key that it declares. Where there is a choice of words or variants, it takes the nth.
func example(shape *schema.Shape, n int) any {
	switch {
	case shape.Mapping != nil && shape.Mapping.Keys != nil:
		keys := shape.Mapping.Keys
		if shape.Mapping.Variants != nil {
			types := keys[slices.IndexFunc(keys, func(key schema.Key) bool { return key.Name == "type" })].Words
			keys = slices.Concat(keys, shape.Mapping.Variants[n%len(types)])
			if shape == problem && !answer.TypeOf(course.ProblemType(types[n%len(types)])).ByInstructor {
				keys = append(keys, wrongKeys...)
			}
		}
		filled := map[string]any{}
		for _, key := range keys {
			filled[key.Name] = example(key.Shape, n)
		}
		return filled
	case shape.Mapping != nil:
		return map[string]any{}
	case shape.Words != nil:
		return shape.Words[n%len(shape.Words)]
	case shape.Flag:
		return true
	case shape.Item != nil && !shape.Text:
		return []any{example(shape.Item, n)}
	}
	return 1
}

func TestEveryDeclaredKeyIsReadAsItIsDeclared(t *testing.T) {
	mismatches := []string{"is not a key", "needs plain text", "should be made of", "must be true or false.", "must be a whole"}
	for _, file := range []*schema.Shape{courseFile, academyFile} {
		for n := range answer.TypeNames() {
			data, err := json.Marshal(example(file, n))
			if err != nil {
				t.Fatal(err)
			}
			for _, finding := range Read(fstest.MapFS{"a.yaml": {Data: data}}, "a.yaml").Findings {
				for _, mismatch := range mismatches {
					if strings.Contains(finding.Message, mismatch) {
						t.Error(finding.Message)
					}
				}
			}
		}
	}
}
