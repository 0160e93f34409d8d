package record

import "foothold/engine/content/course"

// Withdrawal says that the learner refused or withdrew their assent. It is no
// trial and no error, and in a visit it starts a break.
type Withdrawal struct {
	// Key is the target that was in hand, or zero if none was.
	course.Key
	File string `json:"file,omitempty" cbor:"1,keyasint,omitempty"` // the sheet that it was typed in from
}

func (*Withdrawal) traits() traits { return traits{order: asItHappened, owner: WhoeverWasSeen} }

// Interlude says that the learner was given something easy to do, and praised
// for taking part. How they did is not scored.
type Interlude struct{}

func (*Interlude) traits() traits { return traits{order: asItHappened, owner: TheSession} }
