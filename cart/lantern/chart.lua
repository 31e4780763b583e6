-- chart: the map, and the notes

notes=split([[
the storm left an egg in my/hedge. i keep it warm/beside the lantern.
hatched! an owl, and afraid/of the dark. i have/named her tuft.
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
function chart_room(r)
 local left,top,secret=r%5*24+4,r\5*24+2
 for cell=0,270 do
  local n=tile(r,cell)
  local f,x,y=fget(n),left+cell%17*1.5,top+cell\17*1.5
  if cell%17<16 and f&opaque==0 then
   fillp(f&wet>0 and 0x7fdf or 0)
   rectfill(x,y,x+.5,y+.5,7)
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

-- it is drawn once, a room a frame.
-- true if tuft is to begin again.
function show_chart()
 local next_room=0
 scene=function()
  if next_room==0 then
   cls()
   draw_keepsakes(104)
   centred("🅾️ begin this room again",120)
  end
  if next_room<20 then
   if has(seen_rooms,next_room) then
    chart_room(next_room)
   else
    pset(next_room%5*24+16,next_room\5*24+14,7)
   end
  elseif next_room==20 then
   local x,y=room%5*24+12,room\5*24+10
   rrectfill(x-4,y-4,15,16,3,0)
   rrectfill(x-3,y-3,13,14,2,7)
   figure(1,x,y)
  end
  next_room=min(next_room+1,21)
 end
 sound"paper"
 gain(hints,2)
 repeat
  yield()
 until btnp(❎) or btnp(🅾️)
 sound"paper"
 scene=draw_room
 return btnp(🅾️)
end
