package desktop

import (
	"context"
	"reflect"

	"foothold/app"
	"foothold/app/sharing/backup"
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
	get  func(*host, backup.Task) (any, error)
}

// suppliers are by the parameter's type: every use case in app.Home and app.Records, and a few more.
var suppliers = map[reflect.Type]supplier{}

func init() {
	supplyFields(needsHome, func(h *host) *app.Home { return h.home })
	supplyFields(needsRecords, (*host).shown)
	supplyFields(needsRecords, func(h *host) *app.Safekeeping { return h.shown().Safekeeping })
	// This replaces Safekeeping's, which is missing when a restore is most needed.
	supply(needsHome, func(h *host, _ backup.Task) (backup.Restorer, error) { return h.restorer() })
	supply(needsNothing, func(h *host, _ backup.Task) (*host, error) { return h, nil })
	supply(needsHome, func(h *host, _ backup.Task) (*app.Home, error) { return h.home, nil })
	supply(needsRecords, func(h *host, _ backup.Task) (*programs.Editor, error) { return h.editor() })
	supply(needsTask, func(_ *host, t backup.Task) (backup.Task, error) { return t, nil })
	supply(needsTask, func(_ *host, t backup.Task) (context.Context, error) { return t.Ctx, nil })
	supply(needsTask, func(_ *host, t backup.Task) (task.Progress, error) { return t.Progress, nil })
}

func supply[T any](n need, get func(*host, backup.Task) (T, error)) {
	suppliers[reflect.TypeFor[T]()] = supplier{n, func(h *host, t backup.Task) (any, error) { return get(h, t) }}
}

// supplyFields offers each use case that a struct holds, by value or by pointer. Only the sample lacks such a struct.
func supplyFields[T any](n need, holder func(*host) *T) {
	for field := range reflect.TypeFor[T]().Fields() {
		if !field.IsExported() || field.Anonymous {
			continue
		}
		offer := func(as func(reflect.Value) reflect.Value) supplier {
			return supplier{n, func(h *host, _ backup.Task) (any, error) {
				held := holder(h)
				if held == nil {
					return nil, errInSample
				}
				return as(reflect.ValueOf(held).Elem().FieldByIndex(field.Index)).Interface(), nil
			}}
		}
		switch field.Type.Kind() {
		case reflect.Struct:
			suppliers[reflect.PointerTo(field.Type)] = offer(reflect.Value.Addr)
			fallthrough
		case reflect.Pointer:
			suppliers[field.Type] = offer(func(useCase reflect.Value) reflect.Value { return useCase })
		default:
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
