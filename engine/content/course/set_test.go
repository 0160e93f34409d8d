package course_test

import (
	"slices"
	"testing"

	"foothold/engine/content/course"
)

func key(courseID, concept string) course.Key { return course.Key{Course: courseID, Concept: concept} }

func TestOldNamesLeadToPresentConcepts(t *testing.T) {
	maths := &course.Course{ID: "maths", Aliases: []string{"sums", "art"}}
	maths.SetConcepts([]*course.Concept{
		{ID: "add", Aliases: []course.Key{key("maths", "plus"), key("nursery", "more"), key("maths", "count")}},
		{ID: "count"},
	})
	art := &course.Course{ID: "art"}
	set := course.NewSet([]*course.Course{art, maths})

	for old, want := range map[course.Key]course.Key{
		key("maths", "add"):    key("maths", "add"),
		key("maths", "plus"):   key("maths", "add"),
		key("nursery", "more"): key("maths", "add"),
		key("sums", "add"):     key("maths", "add"),
		key("sums", "plus"):    key("maths", "add"),
		key("maths", "count"):  key("maths", "count"), // a present id beats an alias
	} {
		if got, ok := set.Resolve(old); !ok || got != want {
			t.Errorf("Resolve(%v) = %v, %v; want %v", old, got, ok, want)
		}
	}
	for _, gone := range []course.Key{key("maths", "gone"), key("art", "add"), key("other", "add")} {
		if got, ok := set.Resolve(gone); ok {
			t.Errorf("Resolve(%v) = %v, want nothing", gone, got)
		}
	}
	if set.Course("sums") != maths || set.Course("art") != art || set.Concept(key("sums", "add")) != nil {
		t.Error("Course must follow aliases, a present id must beat one, and Concept must take present keys only")
	}
}

func TestReferencesAreAllTheConceptsNamed(t *testing.T) {
	concept := course.Concept{
		Prerequisites: []course.Key{key("c", "a")},
		Encompassing:  []course.Encompassed{{Key: key("c", "b")}},
		Points:        []course.Point{{}, {KeyPrerequisite: key("d", "a")}},
	}
	want := []course.Key{key("c", "a"), key("c", "b"), key("d", "a")}
	if got := slices.Collect(concept.References()); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDifferentSourcesHaveDifferentHashes(t *testing.T) {
	seen := map[string]course.Source{}
	for _, src := range []course.Source{
		{Entry: "a", Files: map[string]string{"a": "x", "b": "y"}},
		{Entry: "b", Files: map[string]string{"a": "x", "b": "y"}},
		{Entry: "a", Files: map[string]string{"a": "xy", "b": ""}},
		{Entry: "a", Files: map[string]string{"a": `x"b"1:y`}},
	} {
		if other, clash := seen[src.Hash()]; clash {
			t.Errorf("%v and %v have one hash", src, other)
		}
		seen[src.Hash()] = src
	}
}
