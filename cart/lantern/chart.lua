-- chart: the map, and the notes

-- the chart is slow to draw, so
-- it is kept while marks move on it
-- @region chart 0xc000 64x128 u8
chart=0xc000

notes=split([[
the storm left an egg in my/hedge. i keep it warm/beside the lantern.
hatched! i name her tuft./she fears the dark, but one/day she will walk in it.
i have set lamps all over/the island, so that she/can follow me about.
my eyes are going. how odd:/with the lamps out, i find/paths i never knew.
she flaps in her sleep./awake, she will not leave/the light. my doing.
the turtles take my lantern/when my arms are tired./they often are, now.
the oil is nearly gone. i/must row for more. back/by dusk, little one.
if i am late, no lamp will/be enough for these eyes./come and find me, tuft.]],"\n")

function found()
 local n=0
 for i=0,7 do
  n+=tonum(has(keepsakes,i))
 end
 return n
end

function draw_keepsakes(y)
 for i=0,7 do
  if has(keepsakes,i) then
   figure(32+i,11+i*14,y)
  else
   circ(15+i*14,y+4,1,7)
  end
 end
end

function draw_note(i,letters)
 rectfill(2,22,125,105,0)
 rrect(4,24,120,80,3,7)
 circfill(63,26,14,0)
 circfill(63,26,12,7)
 sspr(i*8,16,8,8,56,18,16,16)
 for row,text in ipairs(split(notes[i+1],"/")) do
  print(sub(text,1,max(letters)),64-#text*2,40+row*9)
  letters-=#text
 end
 draw_keepsakes(87)
end

-- a room, at 3 pixels to 2 cells.
-- a keepsake still there is "?".
function chart_room(r,doors)
 local left,top,secret=r%5*24+4,r\5*24+2
 for cell=0,270 do
  local n=tile(r,cell)
  local f,x,y=fget(n),left+cell%17*1.5,top+cell\17*1.5
  if cell%17<16 and f&opaque==0 then
   if (seals[n]) add(doors,{x=x-3,y=y-3,seal=seals[n],arrow=way_on(r,cell)})
   fillp(f&wet>0 and 0x7fdf or 0)
   if (n!=gate or has(kindled_rooms,r)) rectfill(x,y,x+.5,y+.5,7)
   secret=secret or n\8==4 and not has(keepsakes,n-32)
  end
 end
 fillp()
 if secret or count(beacon_rooms,r)>0 then
  rrectfill(left+8,top+8,9,9,1,0)
  if secret then
   print("?",left+11,top+10,7)
  else
   spr(52+tonum(has(kindled_rooms,r)),left+10,top+10)
  end
 end
end

function chart_place()
 return room%5*24+12,room\5*24+10
end

-- a room a frame. gives the flame
-- doors that are on it.
function draw_chart()
 local doors={}
 sound"paper"
 scene=function() end
 cls()
 for r=0,19 do
  if has(seen_rooms,r) then
   chart_room(r,doors)
  else
   pset(r%5*24+16,r\5*24+14,7)
  end
  yield()
 end
 memcpy(chart,0x6000,0x2000)
 return doors
end

-- tuft, and the flame doors as they
-- are with so many beacons alight
function mark_chart(doors,alight)
 memcpy(0x6000,chart,0x2000)
 local x,y=chart_place()
 rrectfill(x-3,y-3,13,14,3,0)
 rrectfill(x-2,y-2,11,12,2,7)
 figure(1,x,y)
 for d in all(doors) do
  if d.seal>alight then
   spr(28,d.x,d.y)
  elseif d.arrow then
   draw_arrow(d.arrow,d.x,d.y)
   ring(d.x+3,d.y+3)
  end
 end
end

function close_chart()
 repeat
  yield()
 until btnp(❎) or btnp(🅾️)
 sound"paper"
 scene=draw_room
end

-- true if tuft is to begin again
function show_chart()
 gain(hints,2)
 local doors=draw_chart()
 scene=function()
  mark_chart(doors,beacons())
  draw_keepsakes(104)
  centred("🅾️ begin this room again",120)
 end
 close_chart()
 return btnp(🅾️)
end

-- a new beacon's flame crosses the
-- chart to the door that wants it.
-- that door is shown large below.
function show_news()
 local doors,alight,age,door=draw_chart(),beacons(),0
 for d in all(doors) do
  if (d.seal>=alight and (not door or d.seal<door.seal)) door=d
 end
 if door then
  local x,y=chart_place()
  scene=function()
   local share,flames=min(age/60,1),alight-tonum(age<60)
   local to_x,to_y=x+(door.x-x)*share,y+(door.y-y)*share
   mark_chart(doors,flames)
   if (age>0) trail(x-1,y+4,to_x+4,to_y+4)
   if age<60 then
    figure(6,to_x,to_y)
   elseif door.seal>alight then
    spr(28,door.x,door.y)
    ring(door.x+3,door.y+3)
   elseif door.arrow then
    draw_arrow(door.arrow,door.x,door.y)
   end
   draw_pips(52,door.seal,flames,65-door.seal*3,101,6,0)
   local rise=door.seal==alight and mid(0,age-70,28)\2 or 0
   rect(55,108,72,125,7)
   if (rise>0) spr(55,60,115)
   clip(56,109,16,16)
   sspr(96,8,8,8,56,109-rise,16,16)
   clip()
   if (age==100) print("❎",118,120,7)
  end
  while age<100 do
   age+=1
   if (age==60) sound"kindle"
   yield()
  end
  close_chart()
 end
 scene,queued,using=draw_room
 yield()
end
