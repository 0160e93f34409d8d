package desktop

import (
	"reflect"

	"foothold/app"
)

// A call is a function that the frontend can call. It returns a result, an error, both or neither.
type call struct {
	function  reflect.Value
	kind      string      // the function of frontend/src/api/bridge.ts that makes the call
	dependsOn []app.Topic // the changes after which it is read again
	ofLearner bool        // so it is after a change to the learners in its first argument
	reworks   bool
	announces app.Topic
}

// A group holds calls by name.
type group map[string]call

// read changes nothing. It is read again after a change to what it depends on,
// and after every change if it names nothing.
func read(function any, dependsOn ...app.Topic) call {
	if len(dependsOn) == 0 {
		dependsOn = []app.Topic{app.Everything}
	}
	return call{function: reflect.ValueOf(function), kind: "read", dependsOn: dependsOn}
}

// readLearner reads the learner or learners in its first argument, and no other's log.
func readLearner(function any) call {
	c := read(function, app.Courses, app.Models, app.Settings)
	c.ofLearner = true
	return c
}

// write waits for the writes that were made before it.
func write(function any) call { return call{function: reflect.ValueOf(function), kind: "write"} }

// rework is a write that replaces the records or their logs, with every other call held back.
func rework(function any) call {
	c := write(function)
	c.reworks = true
	return c
}

// aside stays out of the queue that answers wait in, since a dialog or long work can take minutes.
func aside(function any) call { return call{function: reflect.ValueOf(function), kind: "aside"} }

// announcing is for a change that nothing else announces. The ledger and the models announce their own.
func (c call) announcing(topic app.Topic) call {
	c.announces = topic
	return c
}

// sent returns the types of the arguments that the frontend sends.
func (c call) sent() (types []reflect.Type) {
	for parameter := range c.function.Type().Ins() {
		if _, supplied := suppliers[parameter]; !supplied {
			types = append(types, parameter)
		}
	}
	return types
}

// result returns nil if there is none.
func (c call) result() reflect.Type {
	if t := c.function.Type(); t.NumOut() > 0 && t.Out(0) != reflect.TypeFor[error]() {
		return t.Out(0)
	}
	return nil
}
