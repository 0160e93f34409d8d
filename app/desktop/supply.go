package desktop

import (
	"context"
	"reflect"

	"foothold/app"
	"foothold/app/sharing/safe"
	"foothold/app/therapy/programs"
	"foothold/engine/base/task"
)

// A need is what must be open, and stay so, while a call runs. Each includes those before it.
type need int

const (
	needsNothing need = iota
	needsHome
	needsRecords
	needsTask // which shows its progress, can be cancelled, and cancels the task before it
)

// A supplier gives a call a parameter that the frontend does not send.
type supplier struct {
	need need
	get  func(*host, safe.Task) (any, error)
}

// suppliers are by the parameter's type: every use case in app.Home and app.Records, and a few more.
var suppliers = map[reflect.Type]supplier{}

func init() {
	supplyFields(needsHome, func(h *host) *app.Home { return h.home })
	supplyFields(needsRecords, (*host).shown)
	supply(needsNothing, func(h *host, _ safe.Task) (*host, error) { return h, nil })
	supply(needsHome, func(h *host, _ safe.Task) (*app.Home, error) { return h.home, nil })
	supply(needsRecords, func(h *host, _ safe.Task) (*programs.Editor, error) { return h.editor() })
	supply(needsTask, func(_ *host, t safe.Task) (safe.Task, error) { return t, nil })
	supply(needsTask, func(_ *host, t safe.Task) (context.Context, error) { return t.Ctx, nil })
	supply(needsTask, func(_ *host, t safe.Task) (task.Progress, error) { return t.Progress, nil })
}

func supply[T any](n need, get func(*host, safe.Task) (T, error)) {
	suppliers[reflect.TypeFor[T]()] = supplier{n, func(h *host, t safe.Task) (any, error) { return get(h, t) }}
}

// supplyFields offers each use case that a struct holds, by value or by pointer.
func supplyFields[T any](n need, holder func(*host) *T) {
	for field := range reflect.TypeFor[T]().Fields() {
		if !field.IsExported() {
			continue
		}
		in := func(h *host) reflect.Value { return reflect.ValueOf(holder(h)).Elem().FieldByIndex(field.Index) }
		held := supplier{n, func(h *host, _ safe.Task) (any, error) {
			useCase := in(h)
			if useCase.Kind() == reflect.Pointer && useCase.IsNil() { // only the sample lacks any
				return nil, errInSample
			}
			return useCase.Interface(), nil
		}}
		if field.Type.Kind() == reflect.Pointer {
			suppliers[field.Type] = held
		}
		if field.Type.Kind() == reflect.Struct {
			suppliers[field.Type] = held
			suppliers[reflect.PointerTo(field.Type)] = supplier{n, func(h *host, _ safe.Task) (any, error) {
				return in(h).Addr().Interface(), nil
			}}
		}
	}
}

// need is the most that any of a call's parameters needs.
func (c call) need() (most need) {
	for parameter := range c.function.Type().Ins() {
		most = max(most, suppliers[parameter].need)
	}
	return most
}
