package desktop

import (
	"encoding/json"
	"io"
	"reflect"
	"strings"

	"foothold/app"
	"foothold/app/sharing/backup"
)

// Bridge is the one thing that Wails binds.
type Bridge struct {
	host  *host
	calls map[string]group
}

// Call makes a call such as "people.list", and always answers. Wails ends the
// program without a word at a result that JSON cannot hold, such as a NaN.
func (b *Bridge) Call(name string, sent []json.RawMessage) (any, error) {
	groupName, callName, _ := strings.Cut(name, ".")
	c, declared := b.calls[groupName][callName]
	if !declared {
		return nil, ownFault("there is no call " + name)
	}
	arguments, err := c.decode(sent)
	if err != nil {
		return nil, err
	}
	result, err := recovered(func() (any, error) { return c.run(b.host, arguments) })
	if err != nil {
		return nil, err
	}
	if err := json.NewEncoder(io.Discard).Encode(result); err != nil {
		return nil, ownFault(err)
	}
	return result, nil
}

func (c call) decode(sent []json.RawMessage) ([]reflect.Value, error) {
	types := c.sent()
	if len(sent) != len(types) {
		return nil, ownFault("a call has the wrong number of arguments")
	}
	arguments := make([]reflect.Value, len(types))
	for i, t := range types {
		argument := reflect.New(t)
		if err := json.Unmarshal(sent[i], argument.Interface()); err != nil {
			return nil, ownFault(err)
		}
		arguments[i] = argument.Elem()
	}
	return arguments, nil
}

// run waits for what the call needs, and holds it open meanwhile.
func (c call) run(h *host, sent []reflect.Value) (any, error) {
	if c.announces != "" {
		defer h.announceTopic(c.announces) // even after a failure, which may have come part of the way
	}
	need := c.need()
	var task backup.Task
	if need == needsTask {
		begun, end := h.beginTask()
		defer end()
		task = begun
	}
	invoke := func() (any, error) { return c.invoke(h, task, sent) }
	switch {
	case c.reworks:
		return reworking(h, invoke, nil)
	case need >= needsRecords:
		return with(h, func(*app.Records) (any, error) { return invoke() })
	case need == needsHome:
		return withHome(h, func(*app.Home) (any, error) { return invoke() })
	}
	return invoke()
}

func (c call) invoke(h *host, task backup.Task, sent []reflect.Value) (result any, err error) {
	var arguments []reflect.Value
	for parameter := range c.function.Type().Ins() {
		supplier, supplied := suppliers[parameter]
		if !supplied {
			arguments = append(arguments, sent[0])
			sent = sent[1:]
			continue
		}
		argument, err := supplier.get(h, task)
		if err != nil {
			return nil, err
		}
		arguments = append(arguments, reflect.ValueOf(argument))
	}
	apply := c.function.Call
	if c.function.Type().IsVariadic() {
		apply = c.function.CallSlice
	}
	for _, returned := range apply(arguments) {
		if returned.Type() == reflect.TypeFor[error]() {
			err, _ = reflect.TypeAssert[error](returned)
		} else {
			result = returned.Interface()
		}
	}
	return result, err
}
