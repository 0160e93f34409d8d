package coursefile

import (
	"slices"

	"foothold/engine/content/answer"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
	"foothold/engine/content/schema"
)

// Schema returns a JSON Schema of course and academy files, for completion in editors.
func Schema() []byte { return schema.JSON("Foothold course or academy", courseFile, academyFile) }

// This file declares every key of the format, but for those that a problem has from
// its type. The reader can ask for no other, and takes each one's range from here.
var (
	may, must   = schema.May, schema.Must
	group, list = schema.Group, schema.List
	text, texts = schema.Text, schema.Texts
	flag        = schema.Flag
	count       = schema.Count
	oneOrMore   = schema.OneOrMore
	fraction    = schema.Number(1)
	amount      = schema.Number(schema.Unbounded)
	ignored     = &schema.Shape{}
)

var academyFile = group("academy file",
	may("academy", group("academy", must("id", text), must("name", text), may("description", text), may("version", text))),
	may("parts", list(group("part", must("id", text), may("name", text), may("description", text)))),
	may("courses", list(group("course entry",
		may("id", text), may("description", text), may("name", ignored), may("part", text), must("file", text),
	))),
)

var courseFile = group("course file",
	may("course", group("course",
		must("id", text), must("name", text), may("description", text), may("version", text), may("language", text),
		may("estimatedHours", amount), may("sourceDocument", text), bktKey, masteryKey, diagnosticKey, may("aliases", texts),
	)),
	may("sections", list(group("section", must("id", text), examKey, may("name", text), may("description", text), programKey))),
	may("misconceptions", list(group("misconception",
		must("id", text), must("name", text), may("description", text), may("reteach", text), may("examples", texts), may("sound", texts),
	))),
	may("concepts", list(group("concept", slices.Concat(conceptKeys, pointKeys)...))),
)

var (
	bktKey = may("bkt", group(`"bkt" setting`,
		may("prior", fraction), may("learn", fraction), may("guess", fraction), may("slip", fraction),
	))
	masteryKey    = may("mastery", group(`"mastery" setting`, may("threshold", fraction)))
	diagnosticKey = may("diagnostic", group(`"diagnostic" setting`,
		may("minQuestions", count), may("maxQuestions", oneOrMore), may("enabled", flag),
		may("convergenceThreshold", oneOrMore), may("skipForBeginners", flag),
	))
	examKey = may("sectionExam", group("exam",
		may("enabled", flag), may("blueprint", list(group("blueprint entry", must("conceptId", text), may("minQuestions", oneOrMore)))),
		may("passingScore", fraction), may("questionCount", oneOrMore), may("timeLimitMinutes", oneOrMore), may("instructions", text),
	))
)

var conceptKeys = []schema.Key{
	must("id", text), must("name", text), may("section", text), may("difficulty", schema.Whole(1, 10)), may("estimatedMinutes", count),
	may("tags", texts), may("sourceRef", text), programKey, may("sample", stimulus), may("matches", list(stimulus)), bktKey, masteryKey,
	may("aliases", texts), may("prerequisites", texts),
	may("encompassing", list(group(`"encompassing" entry`, must("concept", text), must("weight", fraction)))),
	may("knowledgePoints", list(group("knowledge point",
		slices.Concat(pointKeys, []schema.Key{may("id", text), may("keyPrerequisite", text)})...,
	))),
}

// pointKeys are those of a knowledge point, which a concept can have as its own.
var pointKeys = []schema.Key{
	may("instruction", text), may("instructionContent", list(block)), may("workedExample", text), may("workedExampleContent", list(block)),
	may("problems", list(problem)),
}

var (
	block = &schema.Shape{Mapping: &schema.Mapping{
		Name:     "block",
		Keys:     []schema.Key{must("type", schema.OneOf("type of block", course.Image, course.Video, course.Link, course.Callout))},
		Variants: [][]schema.Key{imageKeys, videoKeys, linkKeys, calloutKeys},
	}}
	imageKeys   = []schema.Key{must("url", text), may("alt", text), may("caption", text), may("width", oneOrMore)}
	videoKeys   = []schema.Key{must("url", text), may("title", text), may("caption", text)}
	linkKeys    = []schema.Key{must("url", text), may("title", text), may("description", text)}
	calloutKeys = []schema.Key{may("title", text), must("body", text)}
)

var problem = &schema.Shape{Mapping: &schema.Mapping{
	Name: "problem",
	Keys: []schema.Key{
		must("id", text), must("type", schema.OneOf("type of problem", answer.TypeNames()...)), must("question", text),
		may("explanation", text), may("difficulty", schema.Whole(1, 5)), may("askWhy", flag), may("hints", texts),
		may("vars", group(`"vars" setting`)), may("where", texts),
	},
	Variants: problemVariants(),
}}

// wrongKeys follow those of any type that Foothold marks.
var wrongKeys = []schema.Key{may("wrong", list(group("wrong answer",
	may("misconception", text), may("feedback", text), may("when", text), must("answer", &schema.Shape{Text: true, Item: text}),
)))}

func problemVariants() (variants [][]schema.Key) {
	for _, name := range answer.TypeNames() {
		variants = append(variants, answer.TypeOf(name).Keys)
	}
	return append(variants, wrongKeys)
}

// The ranges of a program's numbers are left to Settings.Problems, which the app applies to a learner's too.
var programKey = may("program", group("program",
	may("procedure", schema.OneOf("procedure", program.Procedures()...)), may("instruction", text), may("reward", stimulus),
	may("task", schema.OneOf("matching task", program.Tasks()...)),
	may("skill", schema.OneOf("kind of skill", program.Skills()...)),
	may("chaining", schema.OneOf("way of chaining", program.Chainings()...)),
	may("prompts", texts),
	may("strategy", schema.OneOf("prompting strategy", program.Strategies()...)), may("delay", amount), may("delayStep", amount),
	may("correction", schema.OneOf("correction", program.Corrections()...)),
	may("trials", count), may("openTargets", count), may("baselineTrials", count), may("generalisationTrials", count),
	may("maintenanceWeeks", list(count)), may("autoAdvance", flag),
	may("comparisons", count), may("maxComparisons", count), may("wait", amount), may("tokens", count),
	may("criterion", group("criterion",
		may("percent", count), may("sessions", count), may("days", count), may("minTrials", count),
		may("twoInstructors", flag), may("firstTrial", flag), may("allowedPrompt", text),
	)),
))

var stimulus = &schema.Shape{Text: true, Mapping: group("stimulus", may("picture", text), may("text", text), may("sound", text)).Mapping}
